package headwater.dml.codec;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How the records of a format lie in a {@link RecordBuffer}. It is immutable; making one costs a step per field. */
public final class RecordLayout {
    private static final int DESCRIBED_FIELDS = 50;
    private static final int DESCRIBED_LENGTH = 200;

    private final Type type;
    private final Codec codec;
    private final List<Slot> slots = new ArrayList<>();

    private RecordLayout(Type type) {
        this.type = type;
        FieldCodec whole = new FieldCodec(Field.of("", type), 0, FieldCodec.NO_FLAG);
        codec = whole.codec;
        addSlots("", whole, false, true);
    }

    public static RecordLayout of(Type format) {
        return new RecordLayout(format);
    }

    private void addSlots(String path, FieldCodec field, boolean inCondition, boolean inSelfContained) {
        boolean isConditional = inCondition || field.field.guard() != null;
        if (field.codec instanceof RecordCodec record) {
            boolean isAlwaysThere = inSelfContained && !field.field.mayReadAsNull();
            if (record.flagBytes() > 0) {
                slots.add(new Slot(path, Slot.Content.NULL_FLAGS, field, isConditional, false));
            }
            for (FieldCodec inner : record.fields) {
                if (inner.slots() > 0) {
                    addSlots(
                            (path.isEmpty() ? "" : path + ".") + inner.field.name(),
                            inner,
                            isConditional,
                            isAlwaysThere);
                }
            }
            return;
        }
        Slot.Content content = field.codec instanceof VectorCodec
                ? Slot.Content.VECTOR
                : field.codec instanceof UnionCodec ? Slot.Content.UNION : Slot.Content.SCALAR;
        slots.add(new Slot(path, content, field, isConditional, inSelfContained && field.isSelfContained()));
        if (field.slots() > 1) {
            slots.add(new Slot(path, Slot.Content.VECTOR_LENGTHS, field, isConditional, false));
        }
    }

    public Type type() {
        return type;
    }

    public Codec codec() {
        return codec;
    }

    public int slots() {
        return slots.size();
    }

    public Slot slot(int index) {
        return slots.get(index);
    }

    /** The slot of the scalar, vector or union with that path; -1 for a subrecord or anything inside a slot. */
    public int slotOf(String path) {
        for (int index = 0; index < slots.size(); index++) {
            if (slots.get(index).path().equals(path) && slots.get(index).content() != Slot.Content.NULL_FLAGS) {
                return index;
            }
        }
        return -1;
    }

    /** The bytes that every record takes, or -1. */
    public int fixedSize() {
        return codec.fixedSize();
    }

    /** Whether each record is one line of text. */
    public boolean isLineFormat() {
        for (Slot slot : slots) {
            if (!slot.isText()) {
                return false;
            }
        }
        return LineFormats.endsLine(Field.of("", type));
    }

    public RecordWalker newWalker() {
        return new RecordWalker(this);
    }

    /** A {@link RecordRegister}, unless the format is a bare type. */
    public Register newRegister() {
        return codec.newRegister();
    }

    /** Makes a register of the format, bare or not, view a record. */
    public void view(Register into, RecordBuffer buffer, int record) {
        codec.viewRecord(into, buffer, record);
    }

    /** Appends a value of the format that is not NULL. Throws {@link DmlException} if it cannot be written. */
    public void append(Register value, RecordBuffer out) {
        codec.appendRecord(value, out);
    }

    /**
     * Why the record's bytes would be read back as something else, naming the field; null if they would not.
     *
     * @param asLine whether a reader will take a line end as the end of the record
     */
    public @Nullable String whyUnreadable(RecordBuffer buffer, int record, boolean asLine) {
        byte[] data = buffer.data;
        int lineEnd = buffer.end(record) - 1;
        for (int index = 0; index < slots.size(); index++) {
            Slot slot = slots.get(index);
            int from = buffer.bounds[record * buffer.slots + index];
            int to = buffer.bounds[record * buffer.slots + index + 1];
            String subject = slot.path().isEmpty() ? "the value" : "field '" + slot.path() + "'";
            if (to <= lineEnd
                    && slot.content() == Slot.Content.VECTOR
                    && ((VectorType) slot.field().type()).extent() == Extent.OPEN) {
                return subject + " has no length or delimiter, so it would take all that follows it";
            }
            if (from == to) {
                continue;
            }
            if (slot.content() == Slot.Content.VECTOR_LENGTHS) {
                return "an element of " + subject + " holds a delimiter";
            }
            int contentEnd = to - slot.delimiter().length;
            if (contentEnd < to && ((ScalarCodec) slot.codec()).findDelimiter(data, from, to) != contentEnd) {
                return subject + " holds its own delimiter " + Literals.quote(slot.delimiter(), slot.encoding());
            }
            boolean endsInReturn = from < lineEnd && contentEnd >= lineEnd && data[lineEnd - 1] == '\r';

            if (asLine && (Words.indexOf(data, from, Math.min(to, lineEnd), (byte) '\n') >= 0 || endsInReturn)) {
                return subject + " holds a line end";
            }
            if (asLine && to > lineEnd && data[lineEnd] != '\n') {
                return subject + " should end the line, but holds something else";
            }
        }
        return null;
    }

    /** The record for a message, such as {@code k="a", v=1}. It never fails, and cuts a large record short. */
    public String describe(RecordBuffer buffer, int record) {
        StringJoiner text = new StringJoiner(", ");
        describeFields(buffer, record, DESCRIBED_FIELDS)
                .forEach((name, value) -> text.add(name.isEmpty() ? value : name + "=" + value));
        int count = type instanceof RecordType recordType ? recordType.fields().size() : 1;
        return text + (count > DESCRIBED_FIELDS ? ", and " + (count - DESCRIBED_FIELDS) + " more" : "");
    }

    /** The first fields as literals, by name; a bare type is one field with no name. It never fails. */
    public Map<String, String> describeFields(RecordBuffer buffer, int record, int most) {
        Register value = newRegister();
        if (!(type instanceof RecordType recordType)) {
            return Map.of("", describe(type, () -> {
                view(value, buffer, record);
                return value;
            }));
        }
        view(value, buffer, record);
        Map<String, String> fields = new LinkedHashMap<>();
        for (int index = 0; index < Math.min(recordType.fields().size(), most); index++) {
            int position = index;
            Field field = recordType.field(index);
            fields.put(field.name(), describe(field.type(), () -> ((RecordRegister) value).field(position)));
        }
        return fields;
    }

    private static String describe(Type type, Supplier<Register> value) {
        try {
            String text = ValuePrinter.literal(value.get(), type);
            return text.length() > DESCRIBED_LENGTH ? text.substring(0, DESCRIBED_LENGTH) + "..." : text;
        } catch (DmlException unreadable) {
            return "(" + unreadable.reason() + ")";
        }
    }
}
