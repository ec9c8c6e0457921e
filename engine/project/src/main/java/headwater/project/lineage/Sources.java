package headwater.project.lineage;

import headwater.components.shared.FieldPath;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The fields on which a value depends, by their numbers. It is immutable. A record has a part for each field, and a
 * vector of records one for its length and one for its elements. A value with no parts is alike throughout.
 */
final class Sources {
    static final Sources NONE = new Sources(new BitSet(), List.of());
    static final int LENGTH = 0;
    static final int ELEMENT = 1;

    /** What every part depends on too. */
    private final BitSet own;

    private final List<Sources> parts;
    private final int hash;

    private Sources(BitSet own, List<Sources> parts) {
        this.own = own;
        this.parts = parts;
        hash = 31 * own.hashCode() + parts.hashCode();
    }

    static Sources of(int number) {
        BitSet one = new BitSet();
        one.set(number);
        return new Sources(one, List.of());
    }

    static Sources ofParts(List<Sources> parts) {
        return new Sources(NONE.own, parts);
    }

    /** A value of a type, from what each of its {@link Leaves} depends on. */
    static Sources shaped(Type type, Function<String, Sources> leaf) {
        return shaped(type, "", leaf);
    }

    /** A vector of that type, from what its elements depend on. */
    static Sources vector(Type type, Sources elements) {
        return hasParts(type) ? ofParts(List.of(NONE, elements)) : elements.flat();
    }

    static boolean hasParts(Type type) {
        return type instanceof VectorType vector
                ? hasParts(vector.element())
                : type instanceof RecordType record && !record.isUnion();
    }

    Sources part(int index) {
        return parts.isEmpty() ? this : parts.get(index).and(whole());
    }

    /** What decides the value as a whole, such as whether it is NULL. */
    Sources whole() {
        return parts.isEmpty() ? this : new Sources(own, List.of());
    }

    /** All that any of it depends on. */
    Sources flat() {
        if (parts.isEmpty()) {
            return this;
        }
        BitSet all = (BitSet) own.clone();
        parts.forEach(part -> all.or(part.flat().own));
        return new Sources(all, List.of());
    }

    /** A value that may be either. */
    Sources and(Sources other) {
        if (other.equals(NONE) || other.equals(this)) {
            return this;
        }
        if (equals(NONE)) {
            return other;
        }
        List<Sources> joined = parts.isEmpty() ? other.parts : parts;
        if (!parts.isEmpty() && !other.parts.isEmpty()) {
            joined = IntStream.range(0, parts.size())
                    .mapToObj(index -> parts.get(index).and(other.parts.get(index)))
                    .toList();
        }
        BitSet both = (BitSet) own.clone();
        both.or(other.own);
        return new Sources(both, joined);
    }

    /** With another value for one of its parts, of which it has that many. */
    Sources with(int index, int count, Sources value) {
        List<Sources> changed =
                new ArrayList<>(IntStream.range(0, count).mapToObj(this::part).toList());
        changed.set(index, value);
        return ofParts(changed);
    }

    /** Gives each of the {@link Leaves} of a value of that type, with the numbers that it depends on. */
    void forEachLeaf(Type type, BiConsumer<String, IntStream> action) {
        forEachLeaf(type, "", action);
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Sources that
                        && hash == that.hash
                        && own.equals(that.own)
                        && parts.equals(that.parts));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private void forEachLeaf(Type type, String path, BiConsumer<String, IntStream> action) {
        if (!hasParts(type)) {
            action.accept(Leaves.nameOf(path), flat().own.stream());
        } else if (type instanceof VectorType vector) {
            action.accept(Leaves.nameOf(path), part(LENGTH).own.stream());
            part(ELEMENT).forEachLeaf(vector.element(), path, action);
        } else {
            List<Field> fields = ((RecordType) type).fields();
            for (int index = 0; index < fields.size(); index++) {
                part(index)
                        .forEachLeaf(
                                fields.get(index).type(),
                                FieldPath.join(path, fields.get(index).name()),
                                action);
            }
        }
    }

    private static Sources shaped(Type type, String path, Function<String, Sources> leaf) {
        if (!hasParts(type)) {
            return leaf.apply(Leaves.nameOf(path));
        }
        if (type instanceof VectorType vector) {
            return ofParts(List.of(leaf.apply(Leaves.nameOf(path)), shaped(vector.element(), path, leaf)));
        }
        return ofParts(((RecordType) type)
                .fields().stream()
                        .map(field -> shaped(field.type(), FieldPath.join(path, field.name()), leaf))
                        .toList());
    }
}
