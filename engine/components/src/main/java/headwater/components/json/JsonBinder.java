package headwater.components.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import headwater.components.reading.LineRejector;
import headwater.components.values.FieldNames;
import headwater.components.values.ValueReader;
import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.Codec;
import headwater.dml.codec.RecordCodec;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads JSON values into the registers of one field. It belongs to one thread. */
abstract class JsonBinder {
    final Field field;

    private JsonBinder(Field field) {
        this.field = field;
    }

    static JsonBinder of(Field field) {
        if (field.type() instanceof RecordType record) {
            return new OfRecord(field, record);
        }
        return field.type() instanceof VectorType vector ? new OfVector(field, vector) : new OfScalar(field);
    }

    /** Reads the value that starts at the current token. Throws {@link DmlException} if the field cannot hold it. */
    final void read(JsonParser json, Register into) throws IOException {
        if (json.currentToken() != JsonToken.VALUE_NULL) {
            readValue(json, into);
        } else if (field.mayReadAsNull()) {
            into.setNull();
        } else {
            throw new DmlException(
                    field.name().isEmpty()
                            ? "expected a value, not null"
                            : "it is null; to allow that, declare the field = NULL");
        }
    }

    abstract void readValue(JsonParser json, Register into) throws IOException;

    static DmlException unexpected(String expected, JsonParser json) throws IOException {
        byte[] text = json.getText().getBytes(UTF_8);
        String found = json.isExpectedStartObjectToken()
                ? "an object"
                : json.isExpectedStartArrayToken() ? "an array" : LineRejector.show(text, 0, text.length);
        return new DmlException("expected " + expected + ", not " + found);
    }

    private static final class OfScalar extends JsonBinder {
        private final ValueReader values;
        private final ByteSink text = new ByteSink(0);

        OfScalar(Field field) {
            super(field);
            values = new ValueReader(field, ValueReader.Notation.JSON);
        }

        @Override
        void readValue(JsonParser json, Register into) throws IOException {
            JsonToken token = json.currentToken();
            if (token.isStructStart()) {
                throw unexpected(values.expected(), json);
            }
            text.size = 0;
            if (token.isBoolean() && Types.isNumber(field.type())) {
                text.put((byte) (token == JsonToken.VALUE_TRUE ? '1' : '0'));
            } else {
                takeText(json);
            }
            values.read(into, text.data, 0, text.size);
        }

        private void takeText(JsonParser json) throws IOException {
            char[] characters = json.getTextCharacters();
            int offset = json.getTextOffset();
            int length = json.getTextLength();
            byte[] data = text.reserve(length);
            int seen = 0;
            for (int index = 0; index < length; index++) {
                seen |= characters[offset + index];
                data[index] = (byte) characters[offset + index];
            }
            if (seen < 128) {
                text.size = length;
                return;
            }
            try {
                ByteBuffer bytes = UTF_8.newEncoder().encode(CharBuffer.wrap(characters, offset, length));
                text.put(bytes.array(), bytes.arrayOffset(), bytes.limit());
            } catch (CharacterCodingException illegal) {
                throw new DmlException("the string has half of a surrogate pair, which is no character");
            }
        }
    }

    private static final class OfVector extends JsonBinder {
        private final JsonBinder element;

        OfVector(Field field, VectorType type) {
            super(field);
            element = of(Field.of("", type.element()));
        }

        @Override
        void readValue(JsonParser json, Register into) throws IOException {
            if (!json.isExpectedStartArrayToken()) {
                throw unexpected("an array", json);
            }
            VectorRegister vector = ((VectorRegister) into).clear();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                try {
                    element.read(json, vector.grow());
                } catch (DmlException error) {
                    throw error.inField(Integer.toString(vector.length() - 1));
                }
            }
        }
    }

    private static final class OfRecord extends JsonBinder {
        private static final int UNSET = 0;
        private static final int LOOSELY = 1;
        private static final int EXACTLY = 2;
        private static final int REMEMBERED_KEYS = 10_000;
        private static final Match NO_MATCH = new Match(0, UNSET);

        private final JsonBinder[] fields;
        private final RecordCodec codec;
        private final Map<String, Match> byName = new HashMap<>();
        private final Map<String, Match> byKey = new HashMap<>();

        /** How each field has been set in the object in hand. */
        private final int[] closeness;

        private record Match(int field, int closeness) {}

        OfRecord(Field field, RecordType type) {
            super(field);
            codec = (RecordCodec) Codec.of(type);
            fields = new JsonBinder[type.fields().size()];
            closeness = new int[fields.length];
            for (int index = 0; index < fields.length; index++) {
                Field inner = type.field(index);
                // A computed field is never read, so its type does not matter.
                fields[index] = inner.computation() == null ? of(inner) : new OfScalar(inner);
                if (inner.computation() == null) {
                    byName.put(inner.name(), new Match(index, EXACTLY));
                    byKey.putIfAbsent(FieldNames.key(inner.name()), new Match(index, LOOSELY));
                }
            }
        }

        @Override
        void readValue(JsonParser json, Register into) throws IOException {
            if (!json.isExpectedStartObjectToken()) {
                throw unexpected("an object", json);
            }
            RecordRegister record = (RecordRegister) into;
            record.rebuild();
            Arrays.fill(closeness, UNSET);
            String stranger = null;
            boolean anyMatched = false;
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                Match match = match(name);
                json.nextToken();
                if (match.closeness() == UNSET || match.closeness() < closeness[match.field()]) {
                    stranger = name;
                    json.skipChildren();
                } else {
                    anyMatched = true;
                    readField(json, record, match);
                }
            }
            if (stranger != null && !anyMatched && field.name().isEmpty()) {
                throw new DmlException(
                        "none of the object's keys, such as " + Literals.quote(stranger) + ", names a field");
            }
            complete(record);
        }

        private Match match(String name) {
            Match match = byName.get(name);
            if (match == null) {
                String key = FieldNames.key(name);
                match = key.isEmpty() ? NO_MATCH : byKey.getOrDefault(key, NO_MATCH);
                if (byName.size() < fields.length + REMEMBERED_KEYS) {
                    byName.put(name, match);
                }
            }
            return match;
        }

        private void readField(JsonParser json, RecordRegister record, Match match) throws IOException {
            try {
                if (closeness[match.field()] == match.closeness()) {
                    throw new DmlException("the object gives it twice");
                }
                closeness[match.field()] = match.closeness();
                fields[match.field()].read(json, record.blankField(match.field()));
            } catch (DmlException error) {
                throw error.inField(fields[match.field()].field.name());
            }
        }

        /** Gives the fields that the object lacked their defaults, and holds the others to their conditions. */
        private void complete(RecordRegister record) {
            for (int index = 0; index < fields.length; index++) {
                Field inner = fields[index].field;
                Register value = record.blankField(index);
                if (inner.computation() != null) {
                    continue;
                }
                if (inner.guard() != null && codec.field(index).isKnownAbsent(record)) {
                    if (closeness[index] != UNSET && !value.isNull) {
                        throw new DmlException("it has a value, but the format's condition leaves it out")
                                .inField(inner.name());
                    }
                    value.setNull();
                } else if (closeness[index] == UNSET) {
                    Register fallback = inner.defaultValue() == null ? null : record.evaluate(inner.defaultValue());
                    if (fallback != null) {
                        value.copyFrom(fallback);
                    } else if (inner.mayReadAsNull()) {
                        value.setNull();
                    } else {
                        throw new DmlException(
                                        "the object lacks it; to allow that, declare the field = NULL or give it a default")
                                .inField(inner.name());
                    }
                }
            }
        }
    }
}
