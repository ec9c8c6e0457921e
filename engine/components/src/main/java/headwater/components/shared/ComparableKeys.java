package headwater.components.shared;

import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.MomentType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import org.jspecify.annotations.Nullable;

/** Sees whether the keys of two ports can be compared. */
public final class ComparableKeys {
    private ComparableKeys() {}

    /** Why they cannot, if so. If {@code sorted}, they must also be in one order. */
    public static @Nullable String objection(Key first, String firstPort, Key other, String port, boolean sorted) {
        if (first.fields().size() != other.fields().size()) {
            return "the keys " + first + " of " + firstPort + " and " + other + " of " + port
                    + " have different numbers of fields";
        }
        for (int index = 0; index < first.fields().size(); index++) {
            KeyField left = first.fields().get(index);
            KeyField right = other.fields().get(index);
            String fields = "'" + left.path() + "' of " + firstPort + " and '" + right.path() + "' of " + port;
            if (!areComparable(left.type(), right.type())) {
                return fields + " cannot be compared: one is " + Types.describe(left.type()) + " and the other "
                        + Types.describe(right.type());
            }
            boolean sameCharacterOrder =
                    !(left.type() instanceof StringType) || Types.encoding(left.type()) == Types.encoding(right.type());
            if (left.collation() != right.collation() || (sorted && left.descending() != right.descending())) {
                return fields + " are in different orders; give both the same modifiers";
            }
            if (sorted && !sameCharacterOrder) {
                return fields + " have character sets that sort differently";
            }
        }
        return null;
    }

    private static boolean areComparable(Type left, Type right) {
        if (Types.isNumber(left) || Types.isNumber(right)) {
            return Types.isNumber(left) && Types.isNumber(right);
        }
        if (left instanceof MomentType) {
            return right instanceof MomentType;
        }
        return Types.isScalar(left) ? left.form().equals(right.form()) : Types.same(left, right);
    }
}
