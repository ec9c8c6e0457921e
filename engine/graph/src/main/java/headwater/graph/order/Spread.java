package headwater.graph.order;

import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.graph.component.Arrangement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How the records of a flow are shared among its partitions.
 *
 * @param parts the values that choose a record's partition, each as the fields that hold it
 * @param method how they choose; null if no fields are known to
 * @param rule whatever else decides the partition, such as splitters; empty if nothing does
 * @param cause why they are shared in this way, as a clause
 */
public record Spread(
        List<Set<String>> parts, Arrangement.@Nullable Method method, String rule, boolean isBroadcast, String cause) {
    public static Spread unknown(String cause) {
        return new Spread(List.of(), null, "", false, cause);
    }

    public static Spread broadcast(String cause) {
        return new Spread(List.of(), null, "", true, cause);
    }

    public static Spread by(Collection<String> fields, Arrangement.Method method, String rule, String cause) {
        List<Set<String>> parts = new ArrayList<>();
        for (String field : fields) {
            parts.add(Set.of(field));
        }
        return new Spread(parts, method, rule, false, cause);
    }

    public static List<String> fieldsOf(Key key) {
        List<String> fields = new ArrayList<>();
        for (KeyField field : key.fields()) {
            fields.add(field.path());
        }
        return fields;
    }

    /** Where in a key each value that chooses the partition is; null unless equal keys are sure to be together. */
    public @Nullable List<Integer> placesIn(Key key) {
        List<String> fields = fieldsOf(key);
        List<Integer> places = new ArrayList<>();
        for (Set<String> part : parts) {
            int place = 0;
            while (place < fields.size() && !part.contains(fields.get(place))) {
                place++;
            }
            places.add(place);
        }
        return method == null || places.contains(fields.size()) ? null : places;
    }

    public boolean usesMethodOf(Spread other) {
        return (method == other.method && rule.equals(other.rule))
                || method == Arrangement.Method.STATED
                || other.method == Arrangement.Method.STATED;
    }

    /** On one of several flows that share the records, whose first partition is that output of the whole. */
    public Spread from(int output, int outputs) {
        String share = ", from output " + output + " of " + outputs;
        return method == null ? this : new Spread(parts, method, rule + share, isBroadcast, cause + share);
    }

    /** After the records of another flow with the same format have joined these. */
    public Spread with(Spread other, String where) {
        if (method == null && isBroadcast == other.isBroadcast) {
            return this;
        }
        boolean isAlike =
                method != null && other.method != null && usesMethodOf(other) && parts.size() == other.parts.size();
        for (int index = 0; isAlike && index < parts.size(); index++) {
            isAlike = !Collections.disjoint(parts.get(index), other.parts.get(index));
        }
        return isAlike ? this : unknown("flows that are partitioned differently meet at " + where);
    }

    /** After a transform; see {@link Order#through}. */
    public Spread through(UnaryOperator<Set<String>> copies, String by) {
        List<Set<String>> kept = new ArrayList<>();
        for (Set<String> part : parts) {
            Set<String> fields = copies.apply(part);
            if (fields.isEmpty()) {
                return unknown(cause + ", but " + by + " does not copy "
                        + part.iterator().next());
            }
            kept.add(fields);
        }
        return new Spread(kept, method, rule, isBroadcast, cause);
    }
}
