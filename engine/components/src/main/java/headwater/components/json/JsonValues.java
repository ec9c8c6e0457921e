package headwater.components.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import headwater.components.values.Column;
import headwater.components.values.Numbers;
import headwater.components.values.Texts;
import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import headwater.dml.value.ViewRegister;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes values of one type as JSON: records as objects, vectors as arrays, numbers exactly, and dates as their text. A
 * union shows every member, with null for those that its bytes do not spell. It belongs to one thread.
 */
public final class JsonValues {
    private static final JsonFactory JSON =
            new JsonFactoryBuilder().rootValueSeparator("").build();

    private final Shape root;
    private final boolean lenient;
    private final Texts texts = new Texts();
    private final ByteSink digits = new ByteSink(0);
    private final SinkStream stream = new SinkStream();
    private char[] characters = new char[0];
    private @Nullable JsonGenerator generator;

    /** With {@code lenient}, an invalid value is shown as a string, or as null if it has no text, and is no error. */
    public JsonValues(Type type, boolean lenient) {
        root = new Shape(Field.of("", type), 0);
        this.lenient = lenient;
    }

    /** Appends the value, or throws {@link DmlException}. */
    public void write(Register value, ByteSink out) {
        stream.sink = out;
        try {
            JsonGenerator json = generator == null ? JSON.createGenerator(stream) : generator;
            // An error leaves it in the middle of a value, and so of no more use.
            generator = null;
            write(json, value, root, false);
            json.flush();
            generator = json;
        } catch (IOException problem) {
            throw new DmlException("it cannot be written as JSON: " + problem.getMessage());
        }
    }

    private void write(JsonGenerator json, Register value, Shape shape, boolean inUnion) throws IOException {
        if (value.isNull) {
            json.writeNull();
        } else if (value instanceof RecordRegister record) {
            json.writeStartObject();
            for (Shape field : shape.parts) {
                json.writeFieldName(field.name);
                writeField(json, record, field, inUnion || ((RecordType) shape.type).isUnion());
            }
            json.writeEndObject();
        } else if (value instanceof VectorRegister vector) {
            json.writeStartArray();
            for (int index = 0; index < vector.length(); index++) {
                write(json, vector.element(index), shape.parts.get(0), inUnion);
            }
            json.writeEndArray();
        } else {
            try {
                writeScalar(json, value, shape.type);
            } catch (DmlException invalid) {
                if (!lenient && !inUnion) {
                    throw invalid;
                }
                writeInvalid(json, value, inUnion);
            }
        }
    }

    private void writeField(JsonGenerator json, RecordRegister record, Shape field, boolean inUnion)
            throws IOException {
        try {
            write(json, record.field(field.index), field, inUnion);
        } catch (DmlException unreadable) {
            if (!lenient && !inUnion) {
                throw unreadable.inField(field.name.getValue());
            }
            json.writeNull();
        }
    }

    private void writeScalar(JsonGenerator json, Register value, Type type) throws IOException {
        if (value instanceof IntegerRegister integer && integer.isAboveSignedRange()) {
            json.writeNumber(integer.digits());
        } else if (value instanceof IntegerRegister integer) {
            json.writeNumber(integer.value);
        } else if (value instanceof RealRegister real && !Double.isFinite(real.value)) {
            json.writeString(Double.toString(real.value));
        } else if (value instanceof RealRegister || value instanceof DecimalRegister) {
            digits.size = 0;
            Numbers.print(value, type, digits);
            if (characters.length < digits.size) {
                characters = new char[digits.data.length];
            }
            for (int index = 0; index < digits.size; index++) {
                characters[index] = (char) digits.data[index];
            }
            json.writeNumber(characters, 0, digits.size);
        } else {
            if (value instanceof MomentRegister moment && !moment.format.lacksCentury()) {
                moment.parse();
            }
            TextRegister text = texts.of(value);
            if (!text.isAscii()) {
                var unused = text.decode();
            }
            json.writeUTF8String(text.data, text.from, text.length());
        }
    }

    private static void writeInvalid(JsonGenerator json, Register value, boolean inUnion) throws IOException {
        if (!inUnion && value instanceof ViewRegister text) {
            Charset charset = value instanceof TextRegister string ? string.encoding.charset() : UTF_8;
            json.writeString(new String(text.data, text.from, text.length(), charset));
        } else {
            json.writeNull();
        }
    }

    /** A field, with the fields that are written of a record or the element of a vector. */
    private static final class Shape {
        final SerializedString name;
        final Type type;
        final int index;
        final List<Shape> parts = new ArrayList<>();

        Shape(Field field, int index) {
            this.index = index;
            name = new SerializedString(field.name());
            type = field.type();
            if (type instanceof VectorType vector) {
                parts.add(new Shape(Field.of("", vector.element()), 0));
            } else if (type instanceof RecordType record) {
                for (int inner = 0; inner < record.fields().size(); inner++) {
                    if (!Column.isLineEnd(record.field(inner))) {
                        parts.add(new Shape(record.field(inner), inner));
                    }
                }
            }
        }
    }

    private static final class SinkStream extends OutputStream {
        ByteSink sink = new ByteSink(0);

        @Override
        public void write(int value) {
            sink.put((byte) value);
        }

        @Override
        public void write(byte[] data, int from, int length) {
            sink.put(data, from, length);
        }
    }
}
