package headwater.project.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.reading.DataFile;
import headwater.components.values.ValueReader;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.Codec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import headwater.graph.json.Json;
import headwater.runtime.failure.JobFailure;
import java.io.ByteArrayInputStream;
import java.util.HexFormat;
import java.util.Map;

/**
 * Makes records from a test's JSON. Unlike Read JSON it refuses a key that names no field, and takes a string for a
 * number or date as the text in the file, valid or not, since bad input is much of what people test.
 */
final class RecordBinder {

    /** Starts a record that is given as its bytes, which is the only way to give one that holds a union. */
    static final String BYTES = "0x";

    private final RecordLayout layout;
    private final Register value;

    RecordBinder(Type format) {
        layout = RecordLayout.of(format);
        value = layout.newRegister();
    }

    RecordBuffer newBuffer() {
        return new RecordBuffer(layout.slots(), 0);
    }

    /** Throws {@link DmlException} if the format cannot hold the record. */
    void add(Json record, RecordBuffer records) {
        if (layout.type() instanceof RecordType
                && record instanceof Json.Text text
                && text.text().startsWith(BYTES)) {
            addBytes(text.text().substring(BYTES.length()), records);
        } else {
            bind(record, Field.of("", layout.type()), layout.codec(), value);
            layout.append(value, records);
        }
    }

    private void addBytes(String digits, RecordBuffer records) {
        try {
            int before = records.count;
            DataFile.read(new ByteArrayInputStream(HexFormat.of().parseHex(digits)), "the bytes", layout, found -> {
                for (int record = 0; record < found.count; record++) {
                    records.add(found, record);
                }
                return true;
            });
            if (records.count != before + 1) {
                throw new DmlException("the bytes are " + (records.count - before) + " records, not one");
            }
        } catch (IllegalArgumentException other) {
            throw new DmlException("expected pairs of hexadecimal digits after " + BYTES);
        } catch (JobFailure malformed) {
            throw new DmlException(malformed.cause().reason());
        }
    }

    private static void bind(Json json, Field field, Codec codec, Register into) {
        Type type = field.type();
        if (json instanceof Json.Null && field.mayReadAsNull()) {
            into.setNull();
        } else if (type instanceof RecordType record && record.isUnion()) {
            throw new DmlException(
                    "a record that holds a union must be given as its bytes, as in \"" + BYTES + "F1F2\"");
        } else if (type instanceof RecordType record && json instanceof Json.Members object) {
            bindFields(object.members(), record, (RecordCodec) codec, (RecordRegister) into);
        } else if (type instanceof VectorType vector && json instanceof Json.Items array) {
            VectorRegister elements = ((VectorRegister) into).clear();
            Codec element = Codec.of(vector.element());
            for (Json item : array.items()) {
                bind(item, Field.of("", vector.element()), element, elements.grow());
            }
        } else if (json instanceof Json.Text text && Types.isScalar(type)) {
            bindText(text.text(), field, into);
        } else if (json instanceof Json.Numeral number && Types.isScalar(type)) {
            byte[] digits = number.digits().getBytes(UTF_8);
            new ValueReader(field, ValueReader.Notation.JSON).read(into, digits, 0, digits.length);
        } else {
            throw new DmlException("expected " + Types.describe(type) + ", not " + TestText.line(json));
        }
    }

    private static void bindText(String text, Field field, Register into) {
        byte[] bytes = text.getBytes(UTF_8);
        if (into instanceof LazyRegister lazy) {
            lazy.copyText(bytes, 0, bytes.length);
        } else {
            new ValueReader(field, ValueReader.Notation.JSON).read(into, bytes, 0, bytes.length);
        }
    }

    private static void bindFields(Map<String, Json> given, RecordType type, RecordCodec codec, RecordRegister record) {
        for (String name : given.keySet()) {
            RecordView.fieldOf(type, name);
        }
        record.rebuild();
        for (int index = 0; index < type.fields().size(); index++) {
            Field field = type.field(index);
            Json json = given.get(field.name());
            Register into = record.blankField(index);
            try {
                if (field.guard() != null && codec.field(index).isKnownAbsent(record)) {
                    if (json != null && !(json instanceof Json.Null)) {
                        throw new DmlException("it has a value, but the format's condition leaves it out");
                    }
                    into.setNull();
                } else if (field.computation() == null && json != null) {
                    bind(json, field, codec.field(index).codec(), into);
                } else if (field.computation() == null) {
                    leaveOut(field, record, into);
                }
            } catch (DmlException error) {
                throw error.inField(field.name());
            }
        }
    }

    private static void leaveOut(Field field, RecordRegister record, Register into) {
        Register fallback = field.defaultValue() == null ? null : record.evaluate(field.defaultValue());
        if (field.isNullable()) {
            into.setNull();
        } else if (fallback != null) {
            into.copyFrom(fallback);
        } else {
            throw new DmlException("it needs a value");
        }
    }
}
