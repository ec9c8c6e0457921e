package headwater.runtime.aggregate;

import headwater.dml.type.Type;
import headwater.dml.value.Register;
import java.util.function.IntConsumer;

/** The value before the latest. The two are kept in places that take turns, each led by whether it has a value. */
final class Previous extends Accumulator {
    private static final int PLACE = 1 + Holder.WIDTH;
    private static final int OLDER = 2 * PLACE;

    private final Holder holder;

    Previous(Type type, Register input, Register result, Cells cells) {
        super(input, result);
        holder = Holder.ofAny(type, cells);
    }

    @Override
    int width() {
        return OLDER + 1;
    }

    @Override
    void add(byte[] state, int at, long number) {
        int place = older(state, at);
        state[place] = (byte) (input.isNull ? 0 : 1);
        if (!input.isNull) {
            holder.store(state, place + 1, input);
        }
        state[at + OLDER] ^= 1;
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        holder.cells(state, at + 1, found);
        holder.cells(state, at + PLACE + 1, found);
    }

    @Override
    void finish(byte[] state, int at) {
        int place = older(state, at);
        if (state[place] == 0) {
            result.setNull();
        } else {
            holder.load(state, place + 1, result);
        }
    }

    private static int older(byte[] state, int at) {
        return at + state[at + OLDER] * PLACE;
    }
}
