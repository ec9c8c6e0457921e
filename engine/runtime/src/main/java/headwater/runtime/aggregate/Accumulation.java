package headwater.runtime.aggregate;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.VectorType;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.util.function.IntConsumer;

/** A vector of the values that are not NULL, or of their elements, in input order. */
final class Accumulation extends Accumulator {
    private final boolean ofElements;
    private final Holder.Encoded holder;

    Accumulation(VectorType type, boolean ofElements, Register input, Register result, Cells cells) {
        super(input, result);
        this.ofElements = ofElements;
        holder = new Holder.Encoded(type.element(), cells);
    }

    @Override
    int width() {
        return Cells.WIDTH;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (ofElements && !input.isNull) {
            VectorRegister vector = (VectorRegister) input;
            for (int index = 0; index < vector.length(); index++) {
                append(state, at, vector.element(index));
            }
        } else {
            append(state, at, input);
        }
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        found.accept(at);
    }

    @Override
    void finish(byte[] state, int at) {
        RecordBuffer values = holder.rows.load(state, at);
        VectorRegister vector = ((VectorRegister) result).clear();
        for (int index = 0; index < values.count; index++) {
            holder.layout.view(vector.grow(), values, index);
        }
    }

    private void append(byte[] state, int at, Register value) {
        if (!value.isNull) {
            holder.append(state, at, value);
        }
    }
}
