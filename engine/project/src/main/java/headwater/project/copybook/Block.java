package headwater.project.copybook;

import headwater.project.proposal.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields of one DML record or union, as they are being written. */
final class Block {
    final List<String> lines = new ArrayList<>();

    /** The items in it that could count a later table, with their paths from here. */
    final Map<Item, String> counts = new LinkedHashMap<>();

    private final @Nullable Block outer;
    private final Set<String> names = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    Block(@Nullable Block outer) {
        this.outer = outer;
    }

    /** A legal name that no earlier field here has. */
    String name(String wanted) {
        String word = Names.legal(wanted.replace('-', '_').replaceAll("[^\\p{L}0-9_]", ""));
        String name = word;
        while (!names.add(name)) {
            name = word + "_" + (lastNumbers.merge(word, 1, Integer::sum) + 1);
        }
        return name;
    }

    /** Adds a field whose type is another block. */
    void nest(String keyword, Block inner, String declarator) {
        lines.add(keyword);
        for (String line : inner.lines) {
            lines.add("  " + line);
        }
        lines.add("end" + declarator + ";");
    }

    void shareCounts(Block inner, String prefix) {
        inner.counts.forEach((item, path) -> counts.put(item, prefix + path));
    }

    /** The path, from here, of the field that a table depends on. */
    String countOf(Item table) {
        String subject = "depends on " + String.join(" OF ", table.dependingOn) + ", which ";
        List<Block> passed = new ArrayList<>();
        for (Block block = this; block != null; block = block.outer) {
            List<String> paths = block.counts.entrySet().stream()
                    .filter(count -> count.getKey().answersTo(table.dependingOn))
                    .map(Map.Entry::getValue)
                    .toList();
            if (!paths.isEmpty()) {
                String start = paths.get(0).split("\\.", 2)[0];
                if (paths.size() > 1 || passed.stream().anyMatch(inner -> inner.names.contains(start))) {
                    throw table.invalid(subject + "cannot be told from a namesake; qualify it with OF, or rename one");
                }
                return paths.get(0);
            }
            passed.add(block);
        }
        throw table.invalid(subject + "is not a whole number that comes before it in the record");
    }
}
