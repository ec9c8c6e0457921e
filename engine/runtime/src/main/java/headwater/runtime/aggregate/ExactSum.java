package headwater.runtime.aggregate;

import headwater.dml.bytes.Words;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import java.util.function.IntConsumer;

/**
 * The sum of integers or decimals. It is kept in two parts, a small one that takes each value and a carry for what
 * outgrows it, so that a sum beyond 64 bits is as quick as any other.
 */
final class ExactSum extends Accumulator.Mergeable {
    private static final int CARRY = Holder.WIDTH;

    private final Holder.Decimal holder;
    private final DecimalRegister sum = new DecimalRegister();
    private final DecimalRegister term = new DecimalRegister();
    private final DecimalRegister carry = new DecimalRegister();

    ExactSum(Register input, Register result, Cells cells) {
        super(input, result);
        holder = new Holder.Decimal(cells);
    }

    @Override
    int width() {
        return 2 * Holder.WIDTH;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (!input.isNull) {
            add(
                    state,
                    at,
                    input instanceof DecimalRegister decimal ? decimal : term.set(((IntegerRegister) input).value, 0));
        }
    }

    @Override
    void merge(byte[] state, int at, byte[] other, int otherAt) {
        add(state, at, term.setValue(total(other, otherAt)));
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        holder.cells(state, at, found);
        holder.cells(state, at + CARRY, found);
    }

    @Override
    void finish(byte[] state, int at) {
        if (result instanceof IntegerRegister integer) {
            integer.set(Decimals.toLong(total(state, at)));
        } else {
            ((DecimalRegister) result).setValue(total(state, at));
        }
    }

    private DecimalRegister total(byte[] state, int at) {
        holder.load(state, at, sum);
        if (Words.get(state, at + CARRY) != 0) {
            holder.load(state, at + CARRY, carry);
            sum.add(carry);
        }
        return sum;
    }

    private void add(byte[] state, int at, DecimalRegister value) {
        if (value.big != null || !Holder.Decimal.addInPlace(state, at, value.unscaled, value.scale)) {
            addAny(state, at, value);
        }
    }

    private void addAny(byte[] state, int at, DecimalRegister value) {
        holder.load(state, at, sum);
        sum.add(value);
        if (sum.big != null) {
            holder.load(state, at + CARRY, carry);
            carry.add(sum);
            holder.store(state, at + CARRY, carry);
            sum.set(0, 0);
        }
        holder.store(state, at, sum);
    }
}
