package headwater.graph.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.graph.model.Graph;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphFileTest {
    private static final Path NAME = Path.of("main.mp");
    static final String CANONICAL = """
            {
              "format": 1,
              "parameters": {
                "MIN": {"default": "100", "description": "Smallest order kept"}
              },
              "components": {
                "Large": {
                  "type": "filter-by-expression",
                  "parameters": {"select-expr": "amount >= $MIN"}
                },
                "Orders": {
                  "type": "input-file",
                  "parameters": {"url": "$AI_SERIAL/orders.dat"},
                  "formats": {"read": {"file": "$AI_DML/order.dml"}}
                }
              },
              "flows": [
                {"from": "Orders.read", "to": "Large.in"}
              ],
              "canvas": {
                "Large": {"x": 260, "y": 80},
                "Orders": {"x": 40, "y": 80}
              }
            }
            """;
    static final String HAND_WRITTEN = """
            { "components" : {
            \t"Z": {"type": "srot", "phase": 2, "layout": {"paths": ["a", "b"]}, "parameters": {"key": "{\\u006b}", "n": 1.50}},

            \t"A": {"formats": {}, "type": "trash", "parameters": {"on": true, "text": ["one", "two"]}}
              },
              "checkpoints": [0], "start-script": "true", "parameters": {"P": {"type": "string", "secret": false}},
              "flows": [ {"to": "Nowhere.in", "from": "Z.out"} ],
              "canvas": {"Z": {"x": 10.4, "y": -8}},
              "format": 1 }""";

    @TempDir
    Path folder;

    @Test
    void theCanonicalFormIsStable() throws Exception {
        assertThat(GraphFile.canonicalText(GraphFile.parse(NAME, CANONICAL).graph()))
                .isEqualTo(CANONICAL);
    }

    @Test
    void anUnchangedFileKeepsItsBytes() throws Exception {
        for (String text : List.of(CANONICAL, HAND_WRITTEN, "\uFEFF" + CANONICAL.replace("\n", "\r\n"))) {
            GraphFile file = GraphFile.parse(NAME, text);
            assertThat(file.textOf(file.graph())).isEqualTo(text);
        }
    }

    @Test
    void anEditChangesOnlyItsOwnText() throws Exception {
        for (String text : List.of(CANONICAL, CANONICAL.replace("\n", "\r\n"), CANONICAL.replace("  ", "\t"))) {
            GraphFile file = GraphFile.parse(NAME, text);
            assertThat(file.textOf(file.graph().setParameter("Large", "select-expr", Value.of("amount > 5"))))
                    .isEqualTo(text.replace("amount >= $MIN", "amount > 5"));
            assertThat(file.textOf(file.graph().move("Large", new Position(264, 80))))
                    .isEqualTo(text.replace("260", "264"));
        }
    }

    @Test
    void aHandWrittenFileKeepsItsLayout() throws Exception {
        GraphFile file = GraphFile.parse(NAME, HAND_WRITTEN);
        Graph edited =
                file.graph().setParameter("A", "on", Value.of(false)).setParameter("Z", "max-core", Value.of("1m"));
        assertThat(file.textOf(edited))
                .isEqualTo(HAND_WRITTEN
                        .replace("\"on\": true", "\"on\": false")
                        .replace("\"n\":", "\"max-core\": \"1m\", \"n\":"));
        assertThat(GraphFile.parse(NAME, GraphFile.canonicalText(edited)).graph())
                .isEqualTo(edited);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                | main.mp:1:1: the file is empty
            {"format": 1, "components": {                     | main.mp:1:30: invalid JSON: the file ends too soon
            {"format": 99, "new": 1}                          | main.mp:1:12: the file has format 99
            {"components": {}}                                | main.mp:1:1: a graph needs "format"
            {"format": 1, "flow": []}                         | main.mp:1:15: unknown key "flow" in a graph; did you mean 'flows'?
            {"format": 1, "flows": [], "flows": []}           | main.mp:1:28: "flows" is given twice
            {"format": 1, "flows": {}}                        | main.mp:1:24: "flows" must be an array
            {"format": 1, "flows": [{"from": "A", "to": ""}]} | main.mp:1:34: "A" names no port
            {"format": 1, "components": {"A": {}}}            | main.mp:1:35: component A needs "type"
            {"format": 1, "parameters": {"P": {"type": "pth"}}} | main.mp:1:44: unknown parameter type "pth"; did you mean 'path'?
            {"format": 1} {}                                  | main.mp:1:15: expected the end of the file
            <<<<<<< HEAD                                      | main.mp:1:1: the file holds an unresolved merge conflict
            """)
    void mistakesAreNamedWithTheirPlace(String text, String message) {
        assertThatThrownBy(() -> GraphFile.parse(NAME, text)).hasMessageStartingWith(message);
    }

    @Test
    void absurdNestingIsRefused() {
        assertThatThrownBy(() -> GraphFile.parse(NAME, "[".repeat(100_000))).hasMessageContaining("nested too deeply");
    }

    @Test
    void savingKeepsLinksAndPermissionsAndLeavesNoDraft() throws Exception {
        Path real = Files.writeString(folder.resolve("real.mp"), CANONICAL);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.mp"), real);
        GraphFile file = GraphFile.open(link);
        Graph edited = file.graph().remove("Large");

        assertThat(file.save(edited).graph()).isEqualTo(edited);

        assertThat(GraphFile.open(real).graph()).isEqualTo(edited);
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("real.mp", "link.mp");
    }

    @Test
    void aFailedSaveLeavesTheOldFile() throws Exception {
        Path path = Files.writeString(folder.resolve("main.mp"), CANONICAL);
        GraphFile file = GraphFile.open(path);
        Graph unwritable = file.graph().setParameter("Large", "n", new Value.Numeral("1x"));
        assertThatThrownBy(() -> file.save(unwritable)).isInstanceOf(IOException.class);
        assertThat(path).hasContent(CANONICAL);
    }
}
