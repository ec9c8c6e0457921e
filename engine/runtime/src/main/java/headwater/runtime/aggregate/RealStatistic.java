package headwater.runtime.aggregate;

import headwater.dml.bytes.Words;
import headwater.dml.type.AggregateKind;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;

/** The sum, mean, product or standard deviation of reals. Rounding depends on order, so these are never merged. */
final class RealStatistic extends Accumulator {
    private static final int RUNNING = Long.BYTES;
    private static final int SQUARES = 2 * Long.BYTES;

    private final AggregateKind kind;

    RealStatistic(AggregateKind kind, Register input, Register result) {
        super(input, result);
        this.kind = kind;
    }

    @Override
    int width() {
        return 3 * Long.BYTES;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (input.isNull) {
            return;
        }
        double value = ((RealRegister) input).value;
        long count = Words.get(state, at) + 1;
        double running = get(state, at + RUNNING);
        Words.put(state, at, count);
        if (kind == AggregateKind.STDEV) {
            // Welford's method: a running mean, and the squares of the distances from it.
            double mean = running + (value - running) / (double) count;
            put(state, at + SQUARES, get(state, at + SQUARES) + (value - running) * (value - mean));
            put(state, at + RUNNING, mean);
        } else if (kind == AggregateKind.PRODUCT) {
            put(state, at + RUNNING, count == 1 ? value : running * value);
        } else {
            put(state, at + RUNNING, running + value);
        }
    }

    @Override
    void finish(byte[] state, int at) {
        RealRegister real = (RealRegister) result;
        double count = (double) Words.get(state, at);
        double running = get(state, at + RUNNING);
        if (kind == AggregateKind.STDEV) {
            real.set(Math.sqrt(get(state, at + SQUARES) / (count - 1))).isNull = count < 2;
        } else if (kind == AggregateKind.AVG) {
            real.set(running / count).isNull = count == 0;
        } else {
            real.set(kind == AggregateKind.PRODUCT && count == 0 ? 1 : running);
        }
    }

    private static double get(byte[] state, int at) {
        return Double.longBitsToDouble(Words.get(state, at));
    }

    private static void put(byte[] state, int at, double value) {
        Words.put(state, at, Double.doubleToRawLongBits(value));
    }
}
