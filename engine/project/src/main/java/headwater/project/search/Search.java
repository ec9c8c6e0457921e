package headwater.project.search;

import static java.util.Objects.requireNonNull;

import headwater.dml.outline.RecordOutline;
import headwater.dml.outline.RecordRow;
import headwater.dml.text.Source;
import headwater.graph.model.Graph;
import headwater.graph.model.Metadata;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds graphs, components and fields by their names, descriptions, owners and categories. */
public final class Search {
    private final List<Entry> entries;

    private record Entry(Hit hit, String name, Metadata metadata) {}

    /** Reads the whole sandbox. */
    public Search(Inventory inventory) {
        entries = new ArrayList<>(inventory.ofEachGraph((file, graph) -> {
            List<Entry> found = new ArrayList<>();
            found.add(entry(file, "", String.valueOf(file.getFileName()), graph.metadata()));
            addBoxes(file, "", graph, found);
            return found;
        }));
        entries.addAll(inventory.ofEachDmlFile((file, text) -> fields(file, "", text)));
    }

    /** What has every word, in any case. A word such as {@code owner:ann} or {@code category:pii} looks only there. */
    public List<Hit> find(String words) {
        List<String> wanted = List.of(lower(words).strip().split("\\s+", -1));
        return entries.stream()
                .filter(entry -> wanted.stream().allMatch(word -> has(entry, word)))
                .map(Entry::hit)
                .toList();
    }

    private static boolean has(Entry entry, String word) {
        Metadata said = entry.metadata();
        String categories = String.join(" ", said.categories());
        for (Map.Entry<String, String> part :
                Map.of("owner:", said.owner(), "category:", categories).entrySet()) {
            if (word.startsWith(part.getKey())) {
                return !part.getValue().isEmpty()
                        && lower(part.getValue())
                                .contains(word.substring(part.getKey().length()));
            }
        }
        return lower(String.join(" ", entry.name(), said.description(), said.owner(), categories))
                .contains(word);
    }

    private static void addBoxes(Path file, String prefix, Graph graph, List<Entry> found) {
        graph.components().forEach((name, box) -> {
            String label = prefix + name;
            found.add(entry(file, label, name, box.metadata()));
            box.formats().values().stream()
                    .filter(format -> !(format instanceof Value.File))
                    .map(Value::text)
                    .distinct()
                    .forEach(text -> found.addAll(fields(file, label, text)));
            if (box.graph() instanceof Subgraph.Embedded inner) {
                if (!inner.graph().metadata().equals(Metadata.NONE)) {
                    found.add(entry(file, label, "", inner.graph().metadata()));
                }
                addBoxes(file, label + "/", inner.graph(), found);
            }
        });
    }

    private static Entry entry(Path file, String label, String name, Metadata said) {
        return new Entry(new Hit(file, label, "", 0, said.summary()), name, said);
    }

    private static List<Entry> fields(Path file, String label, String text) {
        RecordOutline outline = new RecordOutline(text);
        Source source = Source.of(text);
        List<Entry> found = new ArrayList<>();
        for (RecordRow row : outline.rows()) {
            if (row.isEditable(RecordRow.Column.NAME)) {
                String name = outline.cell(row, RecordRow.Column.NAME);
                Metadata said = FieldNotes.read(outline.cell(row, RecordRow.Column.COMMENT));
                int offset =
                        requireNonNull(row.cells().get(RecordRow.Column.NAME)).from();
                int line = label.isEmpty() ? source.place(offset, offset).line() : 0;
                found.add(new Entry(new Hit(file, label, name, line, said.summary()), name, said));
            }
        }
        return found;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
