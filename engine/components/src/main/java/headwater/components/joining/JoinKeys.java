package headwater.components.joining;

import headwater.components.shared.Common;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.MomentType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.Arrangement;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds each join input's key, and sees that they can be compared. */
public final class JoinKeys {
    private JoinKeys() {}

    public static List<Key> check(CheckContext context, Parameter common, Parameter override, boolean sorted) {
        List<Key> keys = new ArrayList<>();
        for (int number = 0; number < context.count(); number++) {
            Setting setting =
                    context.get(override, number).isSet() ? context.get(override, number) : context.get(common);
            keys.add(setting.key("in" + number));
            String objection = objection(keys.get(0), keys.get(number), "in" + number, sorted);
            if (objection != null) {
                throw setting.invalid(objection);
            }
        }
        return keys;
    }

    private static @Nullable String objection(Key first, Key other, String port, boolean sorted) {
        if (first.fields().size() != other.fields().size()) {
            return "the keys " + first + " of in0 and " + other + " of " + port + " have different numbers of fields";
        }
        for (int index = 0; index < first.fields().size(); index++) {
            KeyField left = first.fields().get(index);
            KeyField right = other.fields().get(index);
            String fields = "'" + left.path() + "' of in0 and '" + right.path() + "' of " + port;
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
                return fields + " have character sets that sort differently; set sorted-input to false";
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

    /** Says what a join needs of its inputs' order and partitioning, and what order it leaves. */
    public static void arrange(CheckContext context, List<Key> keys, boolean sorted, int driving, boolean keepsOrder) {
        Arrangement arrangement = context.arrangement().follows("in" + driving);
        for (int number = 0; number < keys.size(); number++) {
            arrangement.needsTogether("in" + number, keys.get(number));
            if (sorted) {
                arrangement.needsSorted(
                        "in" + number,
                        keys.get(number),
                        context.get(Common.CHECK_SORT).flag());
            }
        }
        if (!sorted && !keepsOrder) {
            arrangement.reorders();
        }
    }
}
