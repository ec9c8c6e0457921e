package headwater.runtime.aggregate;

import headwater.dml.value.Register;
import java.util.function.IntConsumer;

/**
 * One aggregate of one worker's template. It reads its input register, and keeps what it must remember of a group in
 * {@link #width} bytes, which start as zeros.
 */
abstract class Accumulator {
    final Register input;
    final Register result;

    Accumulator(Register input, Register result) {
        this.input = input;
        this.result = result;
    }

    abstract int width();

    /** Takes the input of a record that meets the aggregate's condition. */
    abstract void add(byte[] state, int at, long number);

    /** Sets the result register. */
    abstract void finish(byte[] state, int at);

    /** Gives the place of each cell that the state has. It may go by any of the state but the cells' addresses. */
    void cells(byte[] state, int at, IntConsumer found) {}

    /** An accumulator whose result does not depend on how the records were shared between workers. */
    abstract static class Mergeable extends Accumulator {
        Mergeable(Register input, Register result) {
            super(input, result);
        }

        abstract void merge(byte[] state, int at, byte[] other, int otherAt);
    }
}
