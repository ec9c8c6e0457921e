package headwater.runtime.aggregate;

import headwater.dml.bytes.Words;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;

/** The number of values that are not NULL. */
final class Count extends Accumulator.Mergeable {
    Count(Register input, Register result) {
        super(input, result);
    }

    @Override
    int width() {
        return Long.BYTES;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (!input.isNull) {
            Words.put(state, at, Words.get(state, at) + 1);
        }
    }

    @Override
    void merge(byte[] state, int at, byte[] other, int otherAt) {
        Words.put(state, at, Words.get(state, at) + Words.get(other, otherAt));
    }

    @Override
    void finish(byte[] state, int at) {
        ((IntegerRegister) result).set(Words.get(state, at));
    }
}
