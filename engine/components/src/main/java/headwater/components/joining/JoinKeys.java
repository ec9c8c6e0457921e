package headwater.components.joining;

import headwater.components.joining.JoinSettings.Side;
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
            boolean hasOwn = context.get(override, number).isSet();
            Setting setting = hasOwn ? context.get(override, number) : context.get(common);
            String advice = "Where its fields have other names, give them in " + override.name() + number;
            keys.add(setting.key("in" + number, hasOwn ? "" : advice));
            String objection = ComparableKeys.objection(keys.get(0), "in0", keys.get(number), "in" + number, sorted);
            if (objection != null) {
                boolean helps = ComparableKeys.objection(keys.get(0), "in0", keys.get(number), "", false) == null;
                throw setting.invalid(objection + (helps ? "; or set sorted-input to false" : ""));
            }
        }
        return keys;
    }

    /** Says what a join needs of its inputs' order and partitioning, and what order it leaves. */
    public static void arrange(
            CheckContext context, List<Side> sides, boolean sorted, int driving, boolean keepsOrder) {
        Arrangement arrangement = context.arrangement().follows("in" + driving);
        int required = 0;
        for (Side side : sides) {
            required += side.matchRequired() ? 1 : 0;
        }
        for (int number = 0; number < sides.size(); number++) {
            Side side = sides.get(number);
            String port = "in" + number;
            arrangement.needsTogether(port, side.keyed().key());
            if (!side.dedup()) {
                arrangement.mayScatter(port);
            }
            if (required == (side.matchRequired() ? 1 : 0) || context.isConnected("unused" + number)) {
                arrangement.keepsUnmatched(port);
            }
            if (sorted) {
                arrangement.needsSorted(
                        port, side.keyed().key(), context.get(Common.CHECK_SORT).flag());
            }
        }
        if (!sorted && !keepsOrder) {
            arrangement.reorders();
        }
    }
}
