package headwater.dml.value;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Formula;
import org.jspecify.annotations.Nullable;

/**
 * Holds a record: a view of its bytes, whose fields are decoded when first used, until it is changed, and from then on
 * a tree of registers.
 */
public final class RecordRegister extends Register {
    private static final byte[] NO_DATA = new byte[0];
    private static final int[] NO_BOUNDS = new int[0];

    /** While it is a view, slot {@code s} is {@code data[bounds[base + s], bounds[base + s + 1])}. */
    public byte[] data = NO_DATA;

    public int[] bounds = NO_BOUNDS;
    public int base;

    private final RecordShape shape;
    private final Register[] fields;
    private long generation;
    private boolean isView;
    private @Nullable RecordBuffer own;
    private int[] locatedBounds = NO_BOUNDS;
    private @Nullable RecordRegister enclosing;
    private @Nullable Evaluators evaluators;

    public RecordRegister(RecordShape shape, Register[] fields) {
        this.shape = shape;
        this.fields = fields;
        stampAll();
    }

    /** Views a record of a buffer of its format, for as long as that record's bytes stay as they are. */
    public void view(RecordBuffer buffer, int record) {
        view(buffer.data, buffer.bounds, record * buffer.slots);
    }

    public void view(byte[] bytes, int[] slotBounds, int firstSlot) {
        if (data != bytes) {
            data = bytes;
        }
        if (bounds != slotBounds) {
            bounds = slotBounds;
        }
        base = firstSlot;
        generation++;
        isView = true;
        isNull = false;
    }

    /** For a view: views another record of the same bytes. */
    public void moveView(int firstSlot) {
        base = firstSlot;
        generation++;
    }

    /** Whether {@link #data} holds its bytes. */
    public boolean isView() {
        return isView && !isNull;
    }

    public int fieldCount() {
        return fields.length;
    }

    /** The field's value, to be read. The record must not be NULL. */
    public Register field(int index) {
        Register field = fields[index];
        if (field.stamp != generation) {
            decode(index, field);
        }
        return field;
    }

    private void decode(int index, Register field) {
        shape.decode(this, index, field);
        if (!shape.isComputed(index)) {
            field.stamp = generation;
        }
    }

    /** As {@link #field}, for one that is always there as plain text, followed by that many bytes of delimiter. */
    public TextRegister plainText(int index, int slot, int delimiter) {
        TextRegister field = (TextRegister) fields[index];
        if (field.stamp != generation) {
            field.stamp = generation;
            field.point(data, bounds[base + slot], bounds[base + slot + 1] - delimiter);
        }
        return field;
    }

    /** As {@link #plainText}, for a decimal or a date. */
    public LazyRegister plainLazy(int index, int slot, int delimiter) {
        LazyRegister field = (LazyRegister) fields[index];
        if (field.stamp != generation) {
            field.stamp = generation;
            field.view(data, bounds[base + slot], bounds[base + slot + 1] - delimiter);
        }
        return field;
    }

    /** As {@link #plainLazy}, for a decimal's number as {@link WordDecimals} has it. The record may be NULL. */
    public long plainWord(int index, int slot, int delimiter) {
        DecimalRegister field = (DecimalRegister) fields[index];
        if (!isView || isNull) {
            return isNull ? WordDecimals.NONE : field.word();
        }
        return field.wordStamp == generation ? field.fieldWord : readWord(field, base + slot, delimiter);
    }

    private long readWord(DecimalRegister field, int bound, int delimiter) {
        field.wordStamp = generation;
        field.fieldWord = DecimalText.read(data, bounds[bound], bounds[bound + 1] - delimiter);
        return field.fieldWord;
    }

    /** The field's register, to be changed while the others keep their values. */
    public Register changeField(int index) {
        if (isNull) {
            throw new DmlException("a field of a NULL record cannot be assigned");
        }
        if (isView) {
            for (int other = 0; other < fields.length; other++) {
                if (fields[other].stamp != generation && !shape.isComputed(other)) {
                    decode(other, fields[other]);
                }
            }
            isView = false;
        }
        return fields[index];
    }

    /** Starts a new value. The caller must set every field that is not computed, through {@link #blankField}. */
    public void rebuild() {
        if (isView) {
            stampAll();
            isView = false;
        }
        isNull = false;
    }

    public Register blankField(int index) {
        return fields[index];
    }

    private void stampAll() {
        for (int index = 0; index < fields.length; index++) {
            fields[index].stamp = shape.isComputed(index) ? -1 : generation;
        }
    }

    /** A buffer of its own, emptied, for bytes that it will then view. */
    public RecordBuffer ownBuffer() {
        RecordBuffer buffer = own;
        if (buffer == null) {
            buffer = new RecordBuffer(shape.slots(), 0);
            own = buffer;
        }
        buffer.truncate(0);
        return buffer;
    }

    /** An array of its own, for the boundaries of one record that it will then view. */
    public int[] ownBounds() {
        if (locatedBounds.length == 0) {
            locatedBounds = new int[shape.slots() + 1];
        }
        return locatedBounds;
    }

    /** The record that this one is a part of, whose fields its formulas can see. */
    public @Nullable RecordRegister enclosing() {
        return enclosing;
    }

    public void setEnclosing(@Nullable RecordRegister outer) {
        enclosing = outer;
    }

    /** The value of a formula of this record's type; null for NULL. */
    public @Nullable Register evaluate(Formula formula) {
        RecordRegister outermost = this;
        while (outermost.enclosing != null) {
            outermost = outermost.enclosing;
        }
        Evaluators known = outermost.evaluators;
        if (known == null) {
            known = new Evaluators();
            outermost.evaluators = known;
        }
        return known.of(formula).evaluate(this);
    }

    @Override
    public void copyFrom(Register other) {
        RecordRegister record = (RecordRegister) other;
        if (record.isNull) {
            isNull = true;
        } else if (record.isView && record != this && !shape.hasFormulas()) {
            RecordBuffer buffer = ownBuffer();
            record.copySlots(0, buffer.slots, buffer, buffer.begin());
            buffer.commit();
            view(buffer, 0);
        } else if (record != this) {
            rebuild();
            for (int index = 0; index < fields.length; index++) {
                if (!shape.isComputed(index)) {
                    fields[index].copyFrom(record.field(index));
                }
            }
        }
    }

    /** Appends adjacent slots of a view, and stores their ends from {@code out.bounds[firstEnd]} on. */
    public void copySlots(int slot, int count, RecordBuffer out, int firstEnd) {
        int shift = copyBytes(slot, count, out);
        for (int index = 0; index < count; index++) {
            copyEnd(slot + index, shift, out, firstEnd + index);
        }
    }

    /** The first half of {@link #copySlots}, for generated code. Returns how far the bytes have moved. */
    public int copyBytes(int slot, int count, RecordBuffer out) {
        int start = bounds[base + slot];
        int shift = out.size - start;
        Bytes.append(out, data, start, bounds[base + slot + count] - start);
        return shift;
    }

    /** As {@link #copyBytes}, for slots that are likely to hold dozens. */
    public int copyManyBytes(int slot, int count, RecordBuffer out) {
        int start = bounds[base + slot];
        int shift = out.size - start;
        Bytes.appendLong(out, data, start, bounds[base + slot + count] - start);
        return shift;
    }

    public void copyEnd(int slot, int shift, RecordBuffer out, int end) {
        out.bounds[end] = bounds[base + slot + 1] + shift;
    }

    @Override
    int compareValues(Register other) {
        RecordRegister record = (RecordRegister) other;
        for (int index = 0; index < fields.length; index++) {
            int order = field(index).compareTo(record.field(index));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
