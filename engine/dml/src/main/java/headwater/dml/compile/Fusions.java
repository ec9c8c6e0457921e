package headwater.dml.compile;

import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import java.lang.reflect.Method;
import java.util.List;

/** Pairs of calls that one method does faster, with the same result. */
final class Fusions {
    private Fusions() {}

    static Term.Apply of(Term.Apply outer) {
        if (placesRoundedTo(outer) >= 0
                && Trees.withoutRetyping(outer.arguments().get(0)) instanceof Term.Apply inner
                && inner.method().equals(Methods.named(Decimals.class, "divide"))) {
            List<Term> arguments = List.of(
                    inner.arguments().get(0),
                    inner.arguments().get(1),
                    outer.arguments().get(1));
            return new Term.Apply(
                    outer.type(), Methods.named(Decimals.class, "divideRounded"), arguments, inner.span());
        }
        return outer;
    }

    /** If it rounds a decimal half up to a constant and small count of fraction digits, that count; otherwise -1. */
    static int placesRoundedTo(Term.Apply apply) {
        return rounds(apply.method())
                        && apply.arguments().get(1) instanceof Term.Constant places
                        && places.value() instanceof IntegerRegister count
                        && count.value >= 0
                        && count.value <= DecimalRegister.LARGEST_SMALL_SCALE
                ? (int) count.value
                : -1;
    }

    private static boolean rounds(Method method) {
        return method.getName().equals("roundDecimal") || method.getName().equals("decimalRound");
    }
}
