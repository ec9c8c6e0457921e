package headwater.runtime.aggregate;

import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import java.util.function.IntConsumer;

/** The product of integers or decimals; 1 if there are none. */
final class ExactProduct extends Accumulator {
    private static final int STARTED = Holder.WIDTH;

    private final Holder.Decimal holder;
    private final DecimalRegister product = new DecimalRegister();
    private final DecimalRegister factor = new DecimalRegister();

    ExactProduct(Register input, Register result, Cells cells) {
        super(input, result);
        holder = new Holder.Decimal(cells);
    }

    @Override
    int width() {
        return Holder.WIDTH + 1;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (!input.isNull) {
            DecimalRegister value =
                    input instanceof DecimalRegister decimal ? decimal : factor.set(((IntegerRegister) input).value, 0);
            holder.store(state, at, Decimals.multiply(product, load(state, at), value));
            state[at + STARTED] = 1;
        }
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        holder.cells(state, at, found);
    }

    @Override
    void finish(byte[] state, int at) {
        if (result instanceof IntegerRegister integer) {
            integer.set(Decimals.toLong(load(state, at)));
        } else {
            ((DecimalRegister) result).setValue(load(state, at));
        }
    }

    private DecimalRegister load(byte[] state, int at) {
        if (state[at + STARTED] == 0) {
            return product.set(1, 0);
        }
        holder.load(state, at, product);
        return product;
    }
}
