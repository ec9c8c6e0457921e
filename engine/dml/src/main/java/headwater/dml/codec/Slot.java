package headwater.dml.codec;

import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.Types;
import headwater.dml.value.Register;

/** One slot of a format: a field, with subrecords flattened, or bytes that no field names. */
public final class Slot {
    /** How its end is found. */
    public enum Framing {
        FIXED,
        DELIMITED,
        /** Only a {@link RecordWalker} can tell. */
        OTHER
    }

    /** What it holds. */
    public enum Content {
        SCALAR,
        VECTOR,
        UNION,
        NULL_FLAGS,
        /** Follows a vector, and is empty unless a value in that holds its own delimiter. */
        VECTOR_LENGTHS
    }

    private final String path;
    private final Content content;
    private final FieldCodec field;
    private final boolean isConditional;
    private final boolean isSelfContained;

    Slot(String path, Content content, FieldCodec field, boolean isConditional, boolean isSelfContained) {
        this.path = path;
        this.content = content;
        this.field = field;
        this.isConditional = isConditional;
        this.isSelfContained = isSelfContained;
    }

    /** Such as {@code sale.day}; empty for a format that is a bare type. */
    public String path() {
        return path;
    }

    public Content content() {
        return content;
    }

    /** The field that it holds; for hidden bytes, the vector or record that they belong to. */
    public Field field() {
        return field.field;
    }

    public Framing framing() {
        if (isConditional
                || content == Content.VECTOR_LENGTHS
                || (field.codec instanceof ScalarCodec scalar && scalar.delimiterCanHide)) {
            return Framing.OTHER;
        }
        return size() >= 0 ? Framing.FIXED : delimiter().length > 0 ? Framing.DELIMITED : Framing.OTHER;
    }

    /** Its size when it is present, or -1 if that varies. */
    public int size() {
        return switch (content) {
            case SCALAR, VECTOR, UNION -> field.codec.fixedSize();
            case NULL_FLAGS -> ((RecordCodec) field.codec).flagBytes();
            case VECTOR_LENGTHS -> Codec.VARIABLE;
        };
    }

    /** The delimiter of a scalar; otherwise empty. */
    public byte[] delimiter() {
        return field.codec instanceof ScalarCodec scalar ? scalar.extent.delimiter() : new byte[0];
    }

    public Encoding encoding() {
        return Types.encoding(field.field.type());
    }

    /** Whether it holds only characters: nothing binary or packed, no length prefix and no flags. */
    public boolean isText() {
        return content != Content.NULL_FLAGS && isText(field.codec);
    }

    private static boolean isText(Codec codec) {
        if (codec instanceof ScalarCodec scalar) {
            return scalar.isText() && scalar.extent.kind() != Extent.Kind.PREFIXED;
        }
        if (codec instanceof VectorCodec vector) {
            return vector.hasTextCount() && isText(vector.element);
        }
        for (FieldCodec inner : ((FieldsCodec) codec).fields) {
            if (inner.field.hasNullFlag() || (inner.slots() > 0 && !isText(inner.codec))) {
                return false;
            }
        }
        return true;
    }

    /** Whether {@link #read} works: it is a scalar that no flag or condition, here or further out, makes NULL. */
    public boolean isReadable() {
        return content == Content.SCALAR && isSelfContained;
    }

    /** Whether it is readable, never NULL, and its bytes less the delimiter can be given to a register's {@code view}. */
    public boolean isVerbatim() {
        return isReadable() && field.isVerbatim() && !field.field.isNullable();
    }

    public Register newRegister() {
        return field.codec.newRegister();
    }

    /** Makes the register view the slot's bytes, which include the delimiter; or makes it NULL if they say so. */
    public void read(Register into, byte[] data, int from, int to) {
        field.read(into, data, from, to);
    }

    Codec codec() {
        return field.codec;
    }
}
