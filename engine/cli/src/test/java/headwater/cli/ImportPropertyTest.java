package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.components.Library;
import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.ksh.KornScript;
import headwater.project.importing.mp.NativeGraph;
import headwater.project.importing.translation.Translator;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

/** The parsers keep any text as it was, and meet any damage with a graph or a reason. */
class ImportPropertyTest {

    private static final String GRAPH = MadeUpFiles.graph().text();
    private static final String SCRIPT = MadeUpFiles.script();
    private static final Catalog CATALOG = Library.catalog();
    private static final String NOISE = "{}|@\\\n'\"$()`;.-#<>&019 a";

    @Property(tries = 200, seed = "11")
    void textSurvivesBothKindsOfQuoting(
            @ForAll
                    @AlphaChars
                    @Chars({'{', '}', '|', '@', '\\', '\n', '\'', '"', '$', '`', ' ', '#', 'é'})
                    @StringLength(max = 20)
                    String middle) {
        String text = "<" + middle + ">";
        NativeFile file = new NativeFile();
        file.top.set("P", text, 3, NativeFile.LITERAL, "");
        String single = "'" + text.replace("'", "'\"'\"'") + "'";
        String doubled = '"' + text.replaceAll("[$`\"\\\\]", "\\\\$0") + '"';
        for (Drawing drawing :
                List.of(NativeGraph.read(file.text(), CATALOG, new Report()), script(single), script(doubled))) {
            assertThat(drawing.parameters.get("P").defaultValue().text()).isEqualTo(text.replace("$", "\\$"));
        }
    }

    @Property(tries = 400, seed = "12")
    void damageGivesAGraphThatOpensOrAReason(@ForAll long seed, @ForAll boolean isScript) throws Exception {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(isScript ? SCRIPT : GRAPH);
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            switch (random.nextInt(4)) {
                case 0 -> text.insert(at, NOISE.charAt(random.nextInt(NOISE.length())));
                case 1 -> text.delete(at, at + random.nextInt(12));
                case 2 ->
                    text.insert(
                            text.lastIndexOf("\n", at) + 1,
                            text.substring(
                                    text.lastIndexOf("\n", at) + 1,
                                    text.indexOf("\n", at) + 1 == 0 ? text.length() : text.indexOf("\n", at) + 1));
                default -> {
                    int digit = text.indexOf("|1", at) + 1;
                    text.setCharAt(digit, (char) ('0' + random.nextInt(10)));
                }
            }
        }
        try {
            Report report = new Report();
            Drawing drawing = isScript
                    ? KornScript.read(text.toString(), report)
                    : NativeGraph.read(text.toString(), CATALOG, report);
            Graph graph = Translator.translate(drawing, CATALOG, report);
            assertThat(GraphFile.parse(Path.of("g.mp"), GraphFile.canonicalText(graph))
                            .graph())
                    .isEqualTo(graph);
        } catch (Unreadable reason) {
            assertThat(reason.getMessage()).isNotBlank();
        }
    }

    @Property(tries = 100, seed = "13")
    void noBeginningOfAFilePassesForTheWhole(@ForAll long seed) {
        Random random = new Random(seed);
        String graph = GRAPH.substring(0, random.nextInt(GRAPH.length() - 2));
        String script = SCRIPT.substring(0, random.nextInt(SCRIPT.indexOf("mp run")));
        assertThatThrownBy(() -> NativeGraph.read(graph, CATALOG, new Report())).isInstanceOf(Unreadable.class);
        assertThatThrownBy(() -> KornScript.read(script, new Report())).isInstanceOf(Unreadable.class);
    }

    private static Drawing script(String quoted) {
        return KornScript.read("P=" + quoted + "\nmp job j\nmp ifile In $P\nmp run\n", new Report());
    }
}
