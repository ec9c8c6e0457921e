package headwater.dml.type;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes types as DML text, with named types written out. */
public final class TypePrinter {
    private final StringBuilder text = new StringBuilder();
    private final boolean multiLine;
    private int depth;

    private TypePrinter(boolean multiLine) {
        this.multiLine = multiLine;
    }

    public static String line(Type type) {
        return new TypePrinter(false).type(type).text.toString();
    }

    /** With each field on a line of its own. */
    public static String lines(Type type) {
        return new TypePrinter(true).type(type).text.toString();
    }

    private TypePrinter type(Type type) {
        if (type instanceof StringType string) {
            text.append(string.form()).append('(');
            extent(string.extent(), string.encoding());
            closeOptions(string.maximumLength(), string.encoding());
        } else if (type instanceof DecimalType decimal) {
            decimal(decimal);
        } else if (type instanceof IntegerType integer) {
            binary("integer", integer.size(), integer.signed(), integer.bigEndian());
            text.append(')');
        } else if (type instanceof RealType real) {
            if (real.ibm()) {
                text.append(real.bigEndian() ? "ibm " : "ibm little endian ");
            }
            binary("real", real.size(), true, real.bigEndian());
            text.append(')');
        } else if (type instanceof MomentType moment) {
            moment(moment);
        } else if (type instanceof VectorType vector) {
            vector(vector);
        } else if (type instanceof RecordType record) {
            record(record);
        } else {
            text.append(type.form());
        }
        return this;
    }

    private void binary(String word, int size, boolean signed, boolean bigEndian) {
        text.append(signed ? "" : "unsigned ").append(bigEndian ? "big endian " : "");
        text.append(word).append('(').append(size);
    }

    private void decimal(DecimalType type) {
        DecimalType.Storage storage = type.storage();
        if (storage == DecimalType.Storage.BINARY) {
            boolean signed = !type.has(DecimalType.Option.UNSIGNED);
            binary("integer", type.extent().size(), signed, type.has(DecimalType.Option.BIG_ENDIAN));
            text.append(", scale=").append(type.scale()).append(')');
            return;
        }
        if (storage == DecimalType.Storage.PACKED) {
            text.append("packed decimal(").append(type.digits());
        } else {
            text.append("decimal(");
            extent(type.extent(), type.encoding());
        }
        if (type.scale() != DecimalType.FREE) {
            text.append(storage == DecimalType.Storage.TEXT && type.scale() > 0 ? '.' : ',');
            text.append(type.scale());
        }
        text.append(storage == DecimalType.Storage.ZONED ? ", zoned" : "");
        for (DecimalType.Option option : DecimalType.Option.values()) {
            if (type.has(option)) {
                text.append(", ").append(option.name().toLowerCase(Locale.ROOT));
            }
        }
        closeOptions(type.maximumLength(), type.encoding());
    }

    private void moment(MomentType type) {
        if (type.dayNumber() != null) {
            text.append("date(").append(type.dayNumber()).append(')');
            return;
        }
        DateFormat format = type.format();
        text.append(type.form()).append('(').append(Literals.quote(format.pattern()));
        if (format.century() != DateFormat.NO_CENTURY) {
            text.append(", century=").append(format.century());
        }
        closeOptions(Extent.UNLIMITED, type.encoding());
        if (!type.extent().isFixed()
                || type.extent().size() != format.width() * type.encoding().unit()) {
            text.append('(');
            extent(type.extent(), type.encoding());
            text.append(')');
        }
    }

    private void closeOptions(int maximumLength, Encoding encoding) {
        if (maximumLength != Extent.UNLIMITED) {
            text.append(", maximum_length=").append(maximumLength / encoding.unit());
        }
        if (encoding != Encoding.UTF_8 && encoding != Encoding.BYTES) {
            text.append(", charset=").append(Literals.quote(encoding.name()));
        }
        text.append(')');
    }

    private void extent(Extent extent, Encoding encoding) {
        switch (extent.kind()) {
            case FIXED -> text.append(extent.size() / encoding.unit());
            case DELIMITED -> {
                byte[] delimiter = extent.delimiter();
                boolean isZero = Arrays.equals(delimiter, new byte[encoding.unit()]);
                text.append(isZero ? "\"\"" : Literals.quote(delimiter, encoding));
            }
            case PREFIXED -> type(extent.prefix());
            case COMPUTED -> text.append(extent.formula().text());
            case OPEN -> {}
        }
    }

    private void vector(VectorType outermost) {
        Type innermost = outermost;
        while (innermost instanceof VectorType vector) {
            innermost = vector.element();
        }
        type(innermost);
        for (Type type = outermost; type instanceof VectorType vector; type = vector.element()) {
            text.append(vector.extent().isDelimited() ? "[delimiter == " : "[");
            extent(vector.extent(), Encoding.BYTES);
            text.append(']');
        }
    }

    private void record(RecordType type) {
        text.append(type.form());
        depth++;
        fields(type.fields(), null);
        depth--;
        newLine();
        text.append("end");
    }

    /** Writes fields that are all inside one branch, gathering those of each inner {@code if}. */
    private void fields(List<Field> fields, Field.@Nullable Guard branch) {
        for (int at = 0; at < fields.size(); ) {
            Field.Guard inner = guardInside(fields.get(at), branch);
            if (inner == null) {
                field(fields.get(at++));
                continue;
            }
            newLine();
            text.append("if (").append(inner.condition().text()).append(") ");
            at = branch(fields, at, branch, inner.condition(), true);
            Field.Guard next = at < fields.size() ? guardInside(fields.get(at), branch) : null;
            if (next != null && next.condition() == inner.condition()) {
                text.append(" else ");
                at = branch(fields, at, branch, inner.condition(), false);
            }
        }
    }

    private int branch(List<Field> fields, int from, Field.@Nullable Guard outer, Formula condition, boolean holds) {
        Field.Guard branch = null;
        int to = from;
        for (; to < fields.size(); to++) {
            Field.Guard guard = guardInside(fields.get(to), outer);
            if (guard == null || guard.condition() != condition || guard.holds() != holds) {
                break;
            }
            branch = guard;
        }
        text.append("begin");
        depth++;
        fields(fields.subList(from, to), branch);
        depth--;
        newLine();
        text.append("end");
        return to;
    }

    @SuppressWarnings("ReferenceEquality") // The fields of a branch share one guard object.
    private static Field.@Nullable Guard guardInside(Field field, Field.@Nullable Guard branch) {
        Field.Guard inside = null;
        for (Field.Guard guard = field.guard(); guard != branch && guard != null; guard = guard.outer()) {
            inside = guard;
        }
        return inside;
    }

    private void field(Field field) {
        newLine();
        type(field.type());
        text.append(' ').append(field.name());
        if (field.computation() != null) {
            text.append("() = ").append(field.computation().text());
        } else if (field.nullMarker() != null) {
            text.append(" = NULL(").append(Literals.quote(field.nullMarker())).append(')');
        } else if (field.hasNullFlag()) {
            text.append(" = NULL");
        } else if (field.defaultValue() != null) {
            text.append(" = ").append(field.defaultValue().text());
        }
        text.append(';');
    }

    private void newLine() {
        text.append(multiLine ? "\n" + "  ".repeat(depth) : " ");
    }
}
