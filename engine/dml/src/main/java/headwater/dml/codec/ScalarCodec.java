package headwater.dml.codec;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.Words;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Literals;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.Transcoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Frames a value: a subclass converts its content, and this adds or finds its delimiter or prefix. */
abstract class ScalarCodec extends Codec {
    final Extent extent;
    final Encoding encoding;
    final byte[] delimiter;

    /** Whether the first byte of the delimiter may be met inside a character, where it is no delimiter. */
    final boolean delimiterCanHide;

    private final Count count;

    ScalarCodec(Extent extent, Encoding encoding) {
        this.extent = extent;
        this.encoding = encoding;
        delimiter = extent.delimiter();
        delimiterCanHide = delimiter.length > 0 && encoding.canBeInsideCharacter(delimiter[0]);
        count = new Count(extent);
    }

    abstract void decode(Register into, byte[] data, int from, int to);

    /** Appends the content, padded to the size unless that is {@link #VARIABLE}. */
    abstract void encode(Register value, int size, ByteSink out);

    /** Whether the content is characters, as opposed to binary. */
    abstract boolean isText();

    /** Whether a register's text is the content, byte for byte. */
    boolean isVerbatim() {
        return false;
    }

    @Override
    public boolean isValid(Register value) {
        return true;
    }

    @Override
    public final int fixedSize() {
        return extent.isFixed() ? extent.size() : VARIABLE;
    }

    @Override
    final boolean canBeEmpty() {
        return hasFormulas() || fixedSize() == 0;
    }

    @Override
    final boolean canBeAmbiguous() {
        return extent.isDelimited();
    }

    @Override
    public final boolean hasFormulas() {
        return extent.kind() == Extent.Kind.COMPUTED;
    }

    @Override
    final void view(Register into, byte[] data, int[] bounds, int slot, @Nullable RecordRegister scope) {
        read(into, data, bounds[slot], bounds[slot + 1], null);
    }

    /** Reads a whole slot. The marker is the content that stands for NULL. */
    final void read(Register into, byte[] data, int from, int to, byte @Nullable [] marker) {
        decode(into, data, count.skipPrefix(data, from, to), to - delimiter.length, marker);
    }

    private void decode(Register into, byte[] data, int from, int to, byte @Nullable [] marker) {
        if (marker != null && Arrays.equals(data, from, to, marker, 0, marker.length)) {
            into.setNull();
        } else {
            decode(into, data, from, to);
        }
    }

    @Override
    final void parse(Register into, Input input, @Nullable RecordRegister scope) {
        parse(into, input, scope, null);
    }

    /** With no register, this only finds the end. */
    final void parse(@Nullable Register into, Input input, @Nullable RecordRegister scope, byte @Nullable [] marker) {
        int from = input.at;
        int to;
        if (extent.isDelimited()) {
            to = input.lengths != null ? from + input.lengths.getInt() : contentEnd(input);
            input.at = to + delimiter.length;
        } else {
            int size = extent.isFixed() ? extent.size() : count.read(input, scope) * encoding.unit();
            from = input.take(size);
            to = from + size;
        }
        if (into != null) {
            decode(into, input.data, from, to, marker);
        }
        input.endSlots(1);
    }

    private int contentEnd(Input input) {
        int found = findDelimiter(input.data, input.at, input.limit);
        if (found >= 0) {
            return found;
        }
        if (input.ending != RecordWalker.Ending.CLOSES_FIELD || input.at > input.limit) {
            throw input.ranOut("before the delimiter " + Literals.quote(delimiter, encoding));
        }

        return input.limit;
    }

    final int findDelimiter(byte[] data, int from, int to) {
        if (delimiter.length == 1 && !delimiterCanHide) {
            return Words.indexOf(data, from, to, delimiter[0]);
        }
        int found = Bytes.indexOf(data, from, to, delimiter, 0, delimiter.length);
        while (found >= 0 && encoding.unit() == 2 && (found - from) % 2 != 0) {
            found = Bytes.indexOf(data, found + 1, to, delimiter, 0, delimiter.length);
        }
        for (int start = from; delimiterCanHide && found >= 0 && !encoding.endsWhole(data, start, found); ) {
            start = found + 1;
            found = Bytes.indexOf(data, start, to, delimiter, 0, delimiter.length);
        }
        return found;
    }

    @Override
    final void write(Register value, Output output, @Nullable RecordRegister scope) {
        int start = output.sink.size;
        encode(value, hasFormulas() ? count.expected(scope) * encoding.unit() : fixedSize(), output.sink);
        frame(start, output, scope);
    }

    /** Completes the value whose content was appended since {@code start}. */
    final void frame(int start, Output output, @Nullable RecordRegister scope) {
        ByteSink sink = output.sink;
        int end = sink.size;
        if (extent.isDelimited()) {
            sink.put(delimiter, 0, delimiter.length);
            if (output.lengths != null) {
                output.noteLength(end - start);
                output.isAmbiguous |= findDelimiter(sink.data, start, sink.size) != end;
            }
        } else {
            count.write((end - start) / (extent.isFixed() ? 1 : encoding.unit()), "bytes", sink, scope);
            moveToFront(sink, start, end);
        }
        output.endSlots(1);
    }

    private static void moveToFront(ByteSink sink, int start, int prefixStart) {
        int length = sink.size - prefixStart;
        if (length > 0) {
            Bytes.insert(sink, start, length, (byte) 0);
            sink.size -= length;
            System.arraycopy(sink.data, sink.size, sink.data, start, length);
        }
    }

    /** Pads what was appended since {@code start} on the right. */
    final void pad(ByteSink out, int start, int size) {
        if (out.size - start < size) {
            encoding.pad(out, size - (out.size - start));
        }
    }

    /** Gives a decimal or date its text. What is illegal in the character set stays as it is, and will not parse. */
    final void viewAsUtf8(LazyRegister into, byte[] data, int from, int to) {
        if (encoding == Encoding.UTF_8) {
            into.view(data, from, to);
            return;
        }
        try {
            Transcoder.view(into, data, from, to, encoding, Encoding.UTF_8);
        } catch (DmlException illegal) {
            into.view(data, from, to);
        }
    }
}
