package headwater.components.validate;

import headwater.dml.codec.Codec;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.Formula;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import org.jspecify.annotations.Nullable;

/** The test of one type's values, which says where in a value the fault lies. */
interface Validity {
    /** For a value that is not NULL. Throws {@link DmlException}, whose rule is the field at fault. */
    void require(Register value);

    static Validity of(Type type) {
        if (type instanceof RecordType record && !record.isUnion()) {
            return ofRecord(record);
        }
        if (type instanceof VectorType vector) {
            return ofVector(of(vector.element()));
        }
        Codec codec = Codec.of(type);
        return value -> {
            if (!codec.isValid(value)) {
                String shown = value instanceof LazyRegister lazy && lazy.hasText()
                        ? lazy.quoted()
                        : value instanceof TextRegister text ? text.quoted() : "the value";
                throw new DmlException(shown + " is not a valid " + type);
            }
        };
    }

    private static Validity ofRecord(RecordType type) {
        @Nullable Validity[] fields = new Validity[type.fields().size()];
        for (int index = 0; index < fields.length; index++) {
            fields[index] = ofField(type.field(index));
        }
        return value -> {
            for (int index = 0; index < fields.length; index++) {
                Validity test = fields[index];
                try {
                    if (test != null) {
                        test.unlessNull(((RecordRegister) value).field(index));
                    }
                } catch (DmlException invalid) {
                    throw invalid.inField(type.field(index).name());
                }
            }
        };
    }

    /** Null for a field that cannot be invalid. */
    private static @Nullable Validity ofField(Field field) {
        Formula rule = field.computation();
        if (rule != null) {
            return field.name().startsWith("is_valid") && Types.isNumber(field.type())
                    ? ofRule(rule, field.type())
                    : null;
        }
        return field.type() instanceof StringType string && string.maximumLength() == Extent.UNLIMITED
                ? null
                : of(field.type());
    }

    private static Validity ofRule(Formula rule, Type type) {
        Codec codec = Codec.of(type);
        Register zero = codec.newRegister();
        codec.allocate(zero, Codec.Fill.ZEROS);
        return value -> {
            if (value.compareTo(zero) == 0) {
                throw new DmlException(rule.text() + " is false");
            }
        };
    }

    private static Validity ofVector(Validity element) {
        return value -> {
            VectorRegister vector = (VectorRegister) value;
            for (int index = 0; index < vector.length(); index++) {
                try {
                    element.unlessNull(vector.element(index));
                } catch (DmlException invalid) {
                    throw invalid.inField(Integer.toString(index));
                }
            }
        };
    }

    private void unlessNull(Register value) {
        if (!value.isNull) {
            require(value);
        }
    }
}
