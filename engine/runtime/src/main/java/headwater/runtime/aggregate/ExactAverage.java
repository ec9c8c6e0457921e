package headwater.runtime.aggregate;

import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import java.util.function.IntConsumer;

/** The mean of decimals; NULL if there are none. */
final class ExactAverage extends Accumulator.Mergeable {
    private final IntegerRegister values = new IntegerRegister();
    private final DecimalRegister total = new DecimalRegister();
    private final DecimalRegister divisor = new DecimalRegister();
    private final Count count;
    private final ExactSum sum;

    ExactAverage(Register input, Register result, Cells cells) {
        super(input, result);
        count = new Count(input, values);
        sum = new ExactSum(input, total, cells);
    }

    @Override
    int width() {
        return count.width() + sum.width();
    }

    @Override
    void add(byte[] state, int at, long number) {
        count.add(state, at, number);
        sum.add(state, at + count.width(), number);
    }

    @Override
    void merge(byte[] state, int at, byte[] other, int otherAt) {
        count.merge(state, at, other, otherAt);
        sum.merge(state, at + count.width(), other, otherAt + count.width());
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        sum.cells(state, at + count.width(), found);
    }

    @Override
    void finish(byte[] state, int at) {
        count.finish(state, at);
        sum.finish(state, at + count.width());
        if (values.value == 0) {
            result.setNull();
        } else {
            Decimals.divide((DecimalRegister) result, total, divisor.set(values.value, 0));
        }
    }
}
