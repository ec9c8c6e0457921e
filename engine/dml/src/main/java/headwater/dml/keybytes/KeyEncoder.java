package headwater.dml.keybytes;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.Slot;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ViewRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record's key as bytes whose unsigned order is the key's order. Equal keys give equal bytes, and no key's
 * bytes are the beginning of another's. An encoder belongs to one thread.
 */
public final class KeyEncoder {
    private static final int NULLS_MATCH = -1;

    private final RecordLayout layout;
    private final Part[] parts;
    private final Register whole;
    private final int nullMark;
    private boolean hasMetUnusual;

    /** For keys that are only compared with others of the same format. */
    public KeyEncoder(RecordLayout layout, KeyedFormat keyed) {
        this(layout, List.of(keyed), 0, true);
    }

    /**
     * For one of several formats whose keys are compared with each other, in the directions of the first.
     *
     * @param nullsMatch if false, a key with a NULL in it equals no key of another format
     */
    public KeyEncoder(RecordLayout layout, List<KeyedFormat> compared, int own, boolean nullsMatch) {
        this.layout = layout;
        whole = layout.newRegister();
        nullMark = nullsMatch ? NULLS_MATCH : own;
        List<KeyField> fields = compared.get(own).key().fields();
        parts = new Part[fields.size()];
        for (int index = 0; index < parts.length; index++) {
            List<Type> types = new ArrayList<>();
            boolean nullable = false;
            for (KeyedFormat each : compared) {
                types.add(each.key().fields().get(index).type());
                nullable |= each.mayBeNull(index);
            }
            KeyField model = compared.get(0).key().fields().get(index);
            parts[index] = new Part(
                    fields.get(index), ValueEncoder.of(types, model.collation()), nullable, model.descending());
        }
    }

    private KeyEncoder(RecordLayout layout, Key key) {
        this.layout = layout;
        whole = layout.newRegister();
        nullMark = NULLS_MATCH;
        parts = new Part[key.fields().size()];
        for (int index = 0; index < parts.length; index++) {
            KeyField field = key.fields().get(index);
            parts[index] = new Part(field, ValueEncoder.byValue(field.type(), field.collation()), true, false);
        }
    }

    /** For hashing: equal values give equal bytes whatever their types, sizes and directions. The order means nothing. */
    public static KeyEncoder byValue(RecordLayout layout, Key key) {
        return new KeyEncoder(layout, key);
    }

    /** One value as bytes in the field's collation, ascending. */
    public static byte[] collated(Register value, KeyField field) {
        ByteSink bytes = new ByteSink(0);
        ValueEncoder.of(List.of(field.type()), field.collation()).writeNullable(value, bytes);
        return Arrays.copyOf(bytes.data, bytes.size);
    }

    /** The slots that the key is read from. */
    public BitSet slotsRead() {
        BitSet slots = new BitSet();
        for (Part part : parts) {
            if (part.slot == null) {
                slots.set(0, layout.slots());
            } else {
                slots.set(part.slotIndex);
            }
        }
        return slots;
    }

    /** Appends the key. Throws {@link DmlException} if a value in it is invalid. */
    public void write(RecordBuffer records, int record, ByteSink out) {
        int start = out.size;
        for (Part part : parts) {
            if (!part.writeUsual(records, record, out)) {
                out.size = start;
                writeAny(records, record, out);
                return;
            }
        }
    }

    /** While this is false, the records whose keys were equal have had the same bytes in their key fields. */
    public boolean hasMetUnusual() {
        return hasMetUnusual;
    }

    private void writeAny(RecordBuffer records, int record, ByteSink out) {
        hasMetUnusual = true;
        boolean hasNull = false;
        for (Part part : parts) {
            try {
                hasNull |= part.write(part.read(records, record), out);
            } catch (DmlException invalid) {
                throw part.field.path().isEmpty() ? invalid : invalid.inField(part.field.path());
            }
        }
        if (hasNull && nullMark != NULLS_MATCH) {
            out.put((byte) (nullMark >>> Byte.SIZE));
            out.put((byte) nullMark);
        }
    }

    /** As {@link #write(RecordBuffer, int, ByteSink)}, for a record that is not NULL and has no NULL in its key. */
    public void write(RecordRegister record, ByteSink out) {
        for (Part part : parts) {
            part.write(part.within(record), out);
        }
    }

    private final class Part {
        final KeyField field;
        final int slotIndex;
        /** Null if the value can only be reached through its record. */
        final @Nullable Slot slot;

        private final ValueEncoder encoder;
        private final boolean nullable;
        private final boolean descending;
        private final Register value;
        private final boolean verbatim;
        private final int delimiter;
        private final int[] path;

        Part(KeyField field, ValueEncoder encoder, boolean nullable, boolean descending) {
            this.field = field;
            this.encoder = encoder;
            this.nullable = nullable;
            this.descending = descending;
            slotIndex = layout.slotOf(field.path());
            slot = slotIndex >= 0 && layout.slot(slotIndex).isReadable() ? layout.slot(slotIndex) : null;
            value = slot == null ? whole : slot.newRegister();
            path = new int[field.indexes().size()];
            for (int step = 0; step < path.length; step++) {
                path[step] = field.indexes().get(step);
            }
            verbatim = slot != null && slot.isVerbatim();
            delimiter = slot == null ? 0 : slot.delimiter().length;
        }

        /** Returns false unless the value is spelled in the usual way. */
        boolean writeUsual(RecordBuffer records, int record, ByteSink out) {
            int bound = record * records.slots + slotIndex;
            int start = out.size;
            if (!verbatim
                    || nullable
                    || !encoder.writeUsual(
                            records.data,
                            records.bounds[bound],
                            records.bounds[bound + 1] - delimiter,
                            (ViewRegister) value,
                            out)) {
                return false;
            }
            if (descending) {
                invert(out, start);
            }
            return true;
        }

        private static void invert(ByteSink out, int start) {
            for (int at = start; at < out.size; at++) {
                out.data[at] = (byte) ~out.data[at];
            }
        }

        /** Returns whether the value is NULL. */
        boolean write(Register read, ByteSink out) {
            int start = out.size;
            if (nullable) {
                encoder.writeNullable(read, out);
            } else {
                encoder.write(read, out);
            }
            if (descending) {
                invert(out, start);
            }
            return read.isNull;
        }

        Register read(RecordBuffer records, int record) {
            if (slot == null) {
                layout.view(whole, records, record);
                return within(whole);
            }
            int bound = record * records.slots + slotIndex;
            if (verbatim) {
                ((ViewRegister) value).view(records.data, records.bounds[bound], records.bounds[bound + 1] - delimiter);
            } else {
                slot.read(value, records.data, records.bounds[bound], records.bounds[bound + 1]);
            }
            return value;
        }

        Register within(Register record) {
            Register reached = record;
            for (int step = 0; step < path.length && !reached.isNull; step++) {
                reached = ((RecordRegister) reached).field(path[step]);
            }
            return reached;
        }
    }
}
