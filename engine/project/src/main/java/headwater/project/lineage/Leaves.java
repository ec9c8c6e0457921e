package headwater.project.lineage;

import headwater.components.shared.FieldPath;
import headwater.components.values.Column;
import headwater.dml.codec.Codec;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.Formula;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * The parts of a format that have a lineage of their own, named by their paths. A union is one, since its members share
 * their bytes. A vector of records has one for each of their fields, and one under its own name for its length.
 */
public final class Leaves {
    /** The name of the one part of a format that is no record. */
    private static final String WHOLE = "value";

    private Leaves() {}

    public static List<String> of(Type format) {
        Set<String> names = new LinkedHashSet<>();
        var unused = Sources.shaped(format, path -> {
            names.add(path);
            return Sources.NONE;
        });
        return List.copyOf(names);
    }

    /** Those that a name stands for: itself, the fields of a subrecord, or the union that holds a member. */
    static List<String> named(Type format, String name) {
        List<String> all = of(format);
        return all.stream()
                .filter(leaf ->
                        leaf.equals(name) || isInside(leaf, name) || (isInside(name, leaf) && !hasParts(all, leaf)))
                .toList();
    }

    static boolean isInside(String part, String whole) {
        return part.startsWith(whole + ".");
    }

    static String nameOf(String path) {
        return path.isEmpty() ? WHOLE : path;
    }

    /** Gives each field that a computed field reads, and then the computed one. */
    static void forEachComputation(Type format, BiConsumer<String, String> link) {
        addComputations(format, "", Map.of(), link);
    }

    /**
     * Gives each field of one format, and then each field of another that may be read from the same bytes. Returns false,
     * and gives nothing, if the two do not lie so that this can be told.
     */
    static boolean forEachOverlap(Type from, Type to, BiConsumer<String, String> link) {
        List<Column> written = stored(from);
        List<Column> read = stored(to);
        if (written.size() == read.size()
                && IntStream.range(0, read.size())
                        .allMatch(index -> endAlike(
                                written.get(index).field(), read.get(index).field()))) {
            for (int index = 0; index < read.size(); index++) {
                linkColumns(written.get(index), read.get(index), link);
            }
            return true;
        }
        long[] sourceEdges = edges(written, from);
        long[] targetEdges = edges(read, to);
        if (sourceEdges.length == 0
                || targetEdges.length == 0
                || sourceEdges[written.size()] != targetEdges[read.size()]) {
            return false;
        }
        for (int source = 0, target = 0; source < written.size() && target < read.size(); ) {
            linkColumns(written.get(source), read.get(target), link);
            int order = Long.compare(sourceEdges[source + 1], targetEdges[target + 1]);
            source += order <= 0 ? 1 : 0;
            target += order >= 0 ? 1 : 0;
        }
        return true;
    }

    static void linkColumns(Column source, Column target, BiConsumer<String, String> link) {
        List<String> sources = leavesOf(source.name(), source.field().type());
        List<String> targets = leavesOf(target.name(), target.field().type());
        boolean isSame = Types.same(source.field().type(), target.field().type());
        for (int index = 0; index < sources.size(); index++) {
            for (String leaf : isSame ? List.of(targets.get(index)) : targets) {
                link.accept(sources.get(index), leaf);
            }
        }
    }

    static List<Column> stored(Type format) {
        return Column.of(format).stream()
                .filter(column -> column.field().computation() == null)
                .toList();
    }

    private static boolean hasParts(List<String> all, String leaf) {
        return all.stream().anyMatch(other -> isInside(other, leaf));
    }

    private static List<String> leavesOf(String path, Type type) {
        return of(new RecordType(List.of(Field.of(path, type)), false));
    }

    private static void addComputations(
            Type type, String path, Map<String, List<String>> outer, BiConsumer<String, String> link) {
        if (type instanceof VectorType vector) {
            addComputations(vector.element(), path, outer, link);
        } else if (type instanceof RecordType record && !record.isUnion()) {
            Map<String, List<String>> inSight = new HashMap<>(outer);
            for (Field field : record.fields()) {
                String name = FieldPath.join(path, field.name());
                List<String> own = leavesOf(name, field.type());
                Formula formula = field.computation();
                for (String read : formula == null ? List.<String>of() : formula.reads()) {
                    inSight.getOrDefault(read, List.of())
                            .forEach(source -> own.forEach(target -> link.accept(source, target)));
                }
                addComputations(field.type(), name, inSight, link);
                inSight.put(field.name(), own);
            }
        }
    }

    private static boolean endAlike(Field one, Field other) {
        Extent first = Types.textExtent(one.type());
        Extent second = Types.textExtent(other.type());
        int size = Codec.of(one.type()).fixedSize();
        return (one.guard() == null) == (other.guard() == null)
                && (Types.same(one.type(), other.type())
                        || (size >= 0 && size == Codec.of(other.type()).fixedSize())
                        || (first != null
                                && second != null
                                && first.isDelimited()
                                && Arrays.equals(first.delimiter(), second.delimiter())));
    }

    /** Where each column starts, and then where the last ends; none unless they have fixed sizes and fill the format. */
    private static long[] edges(List<Column> columns, Type format) {
        long[] edges = new long[columns.size() + 1];
        for (int index = 0; index < columns.size(); index++) {
            edges[index + 1] =
                    edges[index] + Codec.of(columns.get(index).field().type()).fixedSize();
        }
        int size = Codec.of(format).fixedSize();
        return size >= 0 && size == edges[columns.size()] ? edges : new long[0];
    }
}
