package headwater.runtime.aggregate;

import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.util.function.IntConsumer;

/** The strings that are not NULL, joined in input order. */
final class Concatenation extends Accumulator {
    private final Cells cells;

    Concatenation(Register input, Register result, Cells cells) {
        super(input, result);
        this.cells = cells;
    }

    @Override
    int width() {
        return Cells.WIDTH;
    }

    @Override
    void add(byte[] state, int at, long number) {
        if (!input.isNull) {
            TextRegister text = (TextRegister) input;
            cells.append(state, at, text.data, text.from, text.length());
        }
    }

    @Override
    void cells(byte[] state, int at, IntConsumer found) {
        found.accept(at);
    }

    @Override
    void finish(byte[] state, int at) {
        int start = cells.start(state, at);
        ((TextRegister) result).view(cells.page(state, at), start, start + cells.length(state, at));
    }
}
