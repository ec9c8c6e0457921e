package headwater.cli.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.cli.command.Console;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Starts each line with the time, for messages that end up in a log. */
public final class Timestamps extends FilterOutputStream {
    private boolean atStart = true;

    private Timestamps(OutputStream out) {
        super(new BufferedOutputStream(out));
    }

    /** The same console, with its messages stamped unless they go to a terminal. */
    public static Console on(Console console) {
        if (console.isTerminal()) {
            return console;
        }
        PrintStream stamped = new PrintStream(new Timestamps(console.err()), true, UTF_8);
        return new Console(console.in(), console.out(), stamped, console.folder(), console.environment(), false);
    }

    @Override
    public void write(int value) throws IOException {
        if (atStart) {
            out.write((Instant.now().truncatedTo(ChronoUnit.SECONDS) + " ").getBytes(UTF_8));
        }
        out.write(value);
        atStart = value == '\n';
    }
}
