package headwater.graph.file;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Note;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GraphFilePropertyTest {
    private static final Path NAME = Path.of("main.mp");
    private static final List<String> WORDS =
            List.of("A", "Z", "Large", "a.b", "", " ", "\"", "\\", "é東😀", "x\ny", "\t\0", "$X", "}, {", "\n");

    @Property(tries = 300, seed = "1")
    void everySavedEditIsReadBack(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        GraphFile file =
                GraphFile.parse(NAME, random.nextBoolean() ? GraphFileTest.CANONICAL : GraphFileTest.HAND_WRITTEN);
        boolean isCanonical = file.text().equals(GraphFileTest.CANONICAL);
        for (int save = 0; save < 6; save++) {
            Graph edited = edit(edit(file.graph(), random), random);
            file = GraphFile.parse(NAME, file.textOf(edited));
            assertThat(file.graph()).isEqualTo(edited);
            assertThat(file.textOf(edited)).isEqualTo(isCanonical ? GraphFile.canonicalText(edited) : file.text());
        }
    }

    @Property(tries = 2000, seed = "2")
    void aDamagedFileIsReadOrRefusedWithItsPlace(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text =
                new StringBuilder(random.nextBoolean() ? GraphFileTest.CANONICAL : GraphFileTest.HAND_WRITTEN);
        int at = random.nextInt(text.length());
        String[] junk = {"", "{", "}", "[", "]", "\"", ",", ":", "null", "1e999", "-", "\\", "//", "\0", "NaN", "'"};
        text.replace(at, Math.min(text.length(), at + random.nextInt(6)), junk[random.nextInt(junk.length)]);
        try {
            GraphFile file = GraphFile.parse(NAME, text.toString());
            assertThat(file.textOf(file.graph())).isEqualTo(text.toString());
        } catch (InvalidFileException invalid) {
            assertThat(invalid.line()).isPositive();
            assertThat(invalid.reason()).doesNotContain("Source:", "Feature", "jackson");
        }
    }

    private static Graph edit(Graph graph, Random random) {
        List<String> labels = List.copyOf(graph.components().keySet());
        String word = pick(WORDS, random);
        if (labels.isEmpty()) {
            return graph.add(word, GraphComponent.of("sort"));
        }
        String label = pick(labels, random);
        Position position = new Position(random.nextInt(), random.nextInt(100));
        return switch (random.nextInt(11)) {
            case 0 -> graph.add(graph.freeLabel(word), GraphComponent.of(word), position);
            case 1 -> graph.remove(label);
            case 2 -> graph.rename(label, graph.freeLabel(word));
            case 3 -> graph.connect(Flow.of(label, "out", pick(labels, random), "in"));
            case 4 -> graph.flows().isEmpty() ? graph : graph.disconnect(pick(graph.flows(), random));
            case 5 -> graph.setParameter(label, pick(List.of("key", "text", "on", word), random), value(random));
            case 6 -> graph.setFormat(label, "read", value(random));
            case 7 -> graph.move(label, position);
            case 8 -> graph.addNote(new Note(word, position, 200, 80));
            case 9 ->
                graph.notes().isEmpty()
                        ? graph.declare("P", null)
                        : graph.withNotes(graph.notes().subList(1, graph.notes().size()));
            default ->
                graph.declare(
                        pick(List.of("P", "MIN"), random),
                        new GraphParameter(
                                value(random),
                                word,
                                pick(List.of(GraphParameter.Type.values()), random),
                                WORDS.subList(0, random.nextInt(3)),
                                random.nextBoolean(),
                                random.nextBoolean()));
        };
    }

    private static Value value(Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> null;
            case 1 -> Value.of(random.nextInt());
            case 2 -> Value.of(random.nextBoolean());
            case 3 -> Value.file(pick(WORDS, random));
            case 4 -> new Value.Lines(WORDS.subList(0, random.nextInt(4)));
            default -> Value.of(pick(WORDS, random));
        };
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
