package headwater.components.joining;

import headwater.components.shared.Common;
import headwater.components.shared.ComparableKeys;
import headwater.dml.type.Key;
import headwater.graph.component.Arrangement;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import java.util.ArrayList;
import java.util.List;

/** Finds each join input's key, and sees that they can be compared. */
public final class JoinKeys {
    private JoinKeys() {}

    public static List<Key> check(CheckContext context, Parameter common, Parameter override, boolean sorted) {
        List<Key> keys = new ArrayList<>();
        for (int number = 0; number < context.count(); number++) {
            Setting setting =
                    context.get(override, number).isSet() ? context.get(override, number) : context.get(common);
            keys.add(setting.key("in" + number));
            String objection = ComparableKeys.objection(keys.get(0), "in0", keys.get(number), "in" + number, sorted);
            if (objection != null) {
                boolean helps = ComparableKeys.objection(keys.get(0), "in0", keys.get(number), "", false) == null;
                throw setting.invalid(objection + (helps ? "; or set sorted-input to false" : ""));
            }
        }
        return keys;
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
