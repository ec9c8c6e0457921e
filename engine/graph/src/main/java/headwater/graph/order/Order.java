package headwater.graph.order;

import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The order of the records in each partition of a flow. That of a file is unknown, and the user's word is taken for it,
 * since the run checks it.
 *
 * @param parts what they are sorted on
 * @param isOpen whether they may well be sorted on more than that
 * @param computed fields whose values may follow the order without being copies of its fields
 * @param isMixed whether flows have met in arbitrary order, so that not even runs of equal keys survive
 * @param cause why they are in this order, as a clause
 */
public record Order(List<Part> parts, boolean isOpen, Set<String> computed, boolean isMixed, String cause) {
    public static final Order UNKNOWN = new Order(List.of(), true, Set.of(), false, "");

    /** One step of an order: the fields that hold its value, and its direction. */
    public record Part(Set<String> fields, boolean descending, KeyField.Collation collation) {}

    public static Order none(String cause) {
        return new Order(List.of(), false, Set.of(), false, cause);
    }

    public static Order mixed(String cause) {
        return new Order(List.of(), false, Set.of(), true, cause);
    }

    /** After a stable sort. */
    public Order sortedBy(Key key, String by) {
        if (key.fields().isEmpty()) {
            return this;
        }
        List<Part> sorted = new ArrayList<>();
        for (KeyField field : key.fields()) {
            sorted.add(new Part(Set.of(field.path()), field.descending(), field.collation()));
        }
        sorted.addAll(parts);
        return new Order(sorted, false, Set.of(), false, by + " sorts it on " + key);
    }

    /** Whether nothing known speaks against the records being sorted on the key. */
    public boolean allows(Key key) {
        Set<String> settled = new HashSet<>();
        int next = 0;
        for (KeyField field : key.fields()) {
            while (next < parts.size() && !Collections.disjoint(parts.get(next).fields(), settled)) {
                next++;
            }
            if (!settled.add(field.path())) {
                continue;
            }
            if (next == parts.size() || !parts.get(next).fields().contains(field.path())) {
                return (isOpen && next == parts.size()) || isComputed(field.path());
            }
            if (parts.get(next).descending() != field.descending()
                    || parts.get(next).collation() != field.collation()) {
                return false;
            }
        }
        return true;
    }

    /**
     * After a transform.
     *
     * @param copies gives the output's fields that hold the value of any of the given ones
     */
    public Order through(UnaryOperator<Set<String>> copies, Set<String> newlyComputed) {
        List<Part> kept = new ArrayList<>();
        for (Part part : parts) {
            Set<String> fields = copies.apply(part.fields());
            if (fields.isEmpty()) {
                break;
            }
            kept.add(new Part(fields, part.descending(), part.collation()));
        }
        Set<String> nowComputed = new HashSet<>(copies.apply(computed));
        if (!isMixed) {
            nowComputed.addAll(newlyComputed);
        }
        return new Order(kept, isOpen || kept.size() < parts.size(), nowComputed, isMixed, cause);
    }

    private boolean isComputed(String field) {
        for (String whole : computed) {
            if (FieldCopies.isWithin(field, whole)) {
                return true;
            }
        }
        return false;
    }
}
