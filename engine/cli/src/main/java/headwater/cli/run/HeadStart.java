package headwater.cli.run;

import headwater.dml.syntax.Parsing;
import headwater.dml.text.Source;

/**
 * Readies the slow-starting libraries that every run needs on another core, while the graph is being read. It keeps to
 * classes whose initialisers do not need each other in a circle, as two threads could deadlock in those.
 */
public final class HeadStart implements Runnable {
    private static final String SAMPLE = """
            type t = record decimal("|".2) a; date("YYYY-MM-DD")("|") b; string(1) c = "x"; end;
            out :: f(in) = begin out.* :: in.*; out.a :: g(in.a * (1 - in.a), 1); out.b :: a <= (date("Y"))"x" and b; end;
            """;

    private HeadStart() {}

    public static void begin() {
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread thread = new Thread(new HeadStart(), "head start");
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void run() {

        var unused = Parsing.file(Source.of(SAMPLE));
    }
}
