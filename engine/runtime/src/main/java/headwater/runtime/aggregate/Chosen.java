package headwater.runtime.aggregate;

import headwater.dml.bytes.Words;
import headwater.dml.codec.Codec;
import headwater.dml.type.AggregateKind;
import headwater.dml.type.Type;
import headwater.dml.value.Register;
import java.util.function.IntConsumer;

/** The first, last, smallest or largest value. Of values that tie, the earliest is kept. */
final class Chosen extends Accumulator.Mergeable {
    /** The state starts with the input number of the value's record: zero if none, negative if the value is NULL. */
    private static final int VALUE = Long.BYTES;

    private final boolean byValue;
    private final int direction;
    private final Holder holder;
    private final Register held;
    private final Register rival;

    Chosen(AggregateKind kind, Type type, Register input, Register result, Cells cells) {
        super(input, result);
        byValue = kind == AggregateKind.MIN || kind == AggregateKind.MAX;
        direction = kind == AggregateKind.MAX || kind == AggregateKind.LAST ? 1 : -1;
        holder = byValue ? Holder.ofValue(type, cells) : Holder.ofAny(type, cells);
        held = Codec.of(type).newRegister();
        rival = Codec.of(type).newRegister();
    }

    @Override
    int width() {
        return VALUE + Holder.WIDTH;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (!(byValue && input.isNull)) {
            offer(state, at, input, number);
        }
    }

    @Override
    void merge(byte[] state, int at, byte[] other, int otherAt) {
        long number = Words.get(other, otherAt);
        if (number != 0) {
            load(other, otherAt, held);
            // Copied, since loading the value that it is compared with may reuse the bytes that it views.
            rival.copyFrom(held);
            offer(state, at, rival, Math.abs(number));
        }
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        holder.cells(state, at + VALUE, found);
    }

    @Override
    void finish(byte[] state, int at) {
        load(state, at, result);
    }

    private void offer(byte[] state, int at, Register value, long number) {
        long heldNumber = Math.abs(Words.get(state, at));
        if (heldNumber == 0 || wins(state, at, value, number, heldNumber)) {
            Words.put(state, at, value.isNull ? -number : number);
            if (!value.isNull) {
                holder.store(state, at + VALUE, value);
            }
        }
    }

    private boolean wins(byte[] state, int at, Register value, long number, long heldNumber) {
        if (!byValue) {
            return direction * Long.compare(number, heldNumber) > 0;
        }
        int order = holder.compare(value, state, at + VALUE, held);
        return order == 0 ? number < heldNumber : direction * Integer.signum(order) > 0;
    }

    private void load(byte[] state, int at, Register into) {
        if (Words.get(state, at) > 0) {
            holder.load(state, at + VALUE, into);
        } else {
            into.setNull();
        }
    }
}
