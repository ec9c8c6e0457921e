package headwater.dml.codec;

import static java.util.Objects.requireNonNull;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Literals;
import headwater.dml.type.VectorType;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Vectors. One takes a slot and, if delimiters inside it could mislead, a second that is empty unless they do: then that
 * holds the true lengths.
 */
final class VectorCodec extends Codec {
    /** The end of the data stops a corrupt count only if elements take bytes. */
    private static final int MOST_EMPTY_ELEMENTS = 10_000;

    final Codec element;

    private final Extent extent;
    private final Count count;
    private final byte[] terminator;
    private final boolean isCounted;
    private final boolean canBeAmbiguous;

    VectorCodec(VectorType type) {
        element = Codec.of(type.element());
        extent = type.extent();
        count = new Count(extent);
        terminator = extent.delimiter();
        isCounted = !extent.isDelimited() && extent.kind() != Extent.Kind.OPEN;
        canBeAmbiguous = !isCounted || element.canBeAmbiguous();
    }

    @Override
    public Register newRegister() {
        return new VectorRegister(element::newRegister);
    }

    @Override
    public void allocate(Register into, Fill fill) {
        VectorRegister vector = ((VectorRegister) into).clear();
        for (int index = 0; index < extent.size(); index++) {
            element.allocate(vector.grow(), fill);
        }
    }

    @Override
    public boolean isValid(Register value) {
        VectorRegister vector = (VectorRegister) value;
        for (int index = 0; index < vector.length(); index++) {
            if (!vector.element(index).isNull && !element.isValid(vector.element(index))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int slots() {
        return canBeAmbiguous ? 2 : 1;
    }

    @Override
    public int fixedSize() {
        long size = (long) extent.size() * element.fixedSize();
        return extent.isFixed() && element.fixedSize() != VARIABLE && size <= Extent.LARGEST ? (int) size : VARIABLE;
    }

    @Override
    boolean canBeEmpty() {
        return switch (extent.kind()) {
            case FIXED -> extent.size() == 0 || element.canBeEmpty();
            case COMPUTED, OPEN -> true;
            case DELIMITED, PREFIXED -> false;
        };
    }

    @Override
    boolean canBeAmbiguous() {
        return canBeAmbiguous;
    }

    @Override
    public boolean hasFormulas() {
        return extent.kind() == Extent.Kind.COMPUTED || element.hasFormulas();
    }

    /** Whether the bytes are all characters. */
    boolean hasTextCount() {
        return extent.kind() != Extent.Kind.PREFIXED;
    }

    @Override
    void view(Register into, byte[] data, int[] bounds, int slot, @Nullable RecordRegister scope) {
        int end = bounds[slot + 1];
        Input input = new Input(data, bounds[slot], end, RecordWalker.Ending.END);
        if (canBeAmbiguous && bounds[slot + 2] > end) {
            input.lengths = ByteBuffer.wrap(data, end, bounds[slot + 2] - end);
        } else if (extent.kind() == Extent.Kind.COMPUTED && !element.canBeEmpty()) {
            // The slot's end tells the length, without the formula.
            VectorRegister vector = ((VectorRegister) into).clear();
            input.depth++;
            while (input.at < end) {
                element.parse(vector.grow(), input, scope);
            }
            return;
        }
        parse(into, input, scope);
    }

    @Override
    void parse(Register into, Input input, @Nullable RecordRegister scope) {
        VectorRegister vector = ((VectorRegister) into).clear();
        input.depth++;
        if (isCounted || input.lengths != null) {
            int length = isCounted
                    ? count.read(input, scope)
                    : requireNonNull(input.lengths).getInt();
            int empty = 0;
            for (int index = 0; index < length; index++) {
                int start = input.at;
                element.parse(vector.grow(), input, scope);
                if (input.at == start && !extent.isFixed() && ++empty > MOST_EMPTY_ELEMENTS) {
                    throw new DmlException("the vector claims " + length + " elements, and more than "
                            + MOST_EMPTY_ELEMENTS + " of them have no bytes");
                }
            }
            input.at += terminator.length;
        } else {
            while (!takeEnd(input)) {
                int start = input.at;
                element.parse(vector.grow(), input, scope);
                if (input.at == start) {
                    throw new DmlException("the vector never ends, because its elements have no bytes");
                }
            }
        }
        input.depth--;
        input.endSlots(slots());
    }

    private boolean takeEnd(Input input) {
        if (input.limit - input.at < Math.max(1, terminator.length)
                && input.ending == RecordWalker.Ending.MORE_FOLLOWS) {
            throw Input.NEED_MORE;
        }
        if (!extent.isDelimited()) {
            return input.at >= input.limit;
        }
        boolean isClosedByLimit = input.at == input.limit && input.ending == RecordWalker.Ending.CLOSES_FIELD;
        if (input.at >= input.limit && !isClosedByLimit) {
            throw input.ranOut("before the vector's delimiter " + Literals.quote(terminator, Encoding.BYTES));
        }
        if (!isClosedByLimit && !Bytes.startsWith(input.data, input.at, input.limit, terminator)) {
            return false;
        }
        input.at += terminator.length;
        return true;
    }

    @Override
    void write(Register value, Output output, @Nullable RecordRegister scope) {
        boolean hasLengthSlot = output.depth == 0 && canBeAmbiguous;
        ByteSink lengths = hasLengthSlot ? new ByteSink(0) : null;
        if (lengths != null) {
            output.lengths = lengths;
            output.isAmbiguous = false;
        }
        output.isAmbiguous |= output.depth > 0 && extent.kind() == Extent.Kind.OPEN;
        output.depth++;
        writeElements((VectorRegister) value, output, scope);
        output.depth--;
        output.endSlots(1);
        if (lengths != null) {
            output.sink.put(lengths.data, 0, output.isAmbiguous ? lengths.size : 0);
            output.lengths = null;
            output.endSlots(1);
        }
    }

    private void writeElements(VectorRegister vector, Output output, @Nullable RecordRegister scope) {
        ByteSink sink = output.sink;
        if (isCounted) {
            count.write(vector.length(), "elements", sink, scope);
        } else {
            output.noteLength(vector.length());
        }
        for (int index = 0; index < vector.length(); index++) {
            if (vector.element(index).isNull) {
                throw new DmlException("element " + index + " is NULL, which a vector in a record cannot hold");
            }
            int start = sink.size;
            element.write(vector.element(index), output, scope);
            if (!isCounted) {
                // An element shorter than the terminator may complete it together with what follows.
                int shared = Math.min(terminator.length, sink.size - start);
                output.isAmbiguous |= sink.size == start
                        || (shared > 0 && Arrays.equals(sink.data, start, start + shared, terminator, 0, shared));
            }
        }
        sink.put(terminator, 0, terminator.length);
    }
}
