package headwater.dml.type;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Questions about types. */
public final class Types {
    private Types() {}

    /** Whether the two have the same fields and bytes. Defaults may differ. */
    public static boolean same(Type left, Type right) {
        return difference(left, right).isEmpty();
    }

    /** How two formats first differ, such as {@code field 'v' is decimal(",") in one and string(",") in the other}. */
    public static Optional<String> difference(Type left, Type right) {
        return Optional.ofNullable(difference("", left, right));
    }

    private static @Nullable String difference(String path, Type left, Type right) {
        if (left == right) {
            return null;
        }
        if (left instanceof RecordType one && right instanceof RecordType other && one.isUnion() == other.isUnion()) {
            return fieldDifference(path.isEmpty() ? "" : path + ".", one.fields(), other.fields());
        }
        if (left instanceof VectorType one
                && right instanceof VectorType other
                && dimension(one).equals(dimension(other))) {
            return difference(path, one.element(), other.element());
        }
        String one = left instanceof RecordType ? "a " + left.form() : left.toString();
        String other = right instanceof RecordType ? "a " + right.form() : right.toString();
        return one.equals(other) ? null : contrast(path, one, other);
    }

    private static String dimension(VectorType type) {
        return new VectorType(NullType.NULL, type.extent()).toString();
    }

    private static @Nullable String fieldDifference(String prefix, List<Field> left, List<Field> right) {
        for (int index = 0; index < Math.max(left.size(), right.size()); index++) {
            if (index >= left.size() || index >= right.size()) {
                return "field '" + prefix
                        + (index < left.size() ? left : right).get(index).name() + "' is only in one";
            }
            Field one = left.get(index);
            Field other = right.get(index);
            String path = prefix + one.name();
            if (!one.name().equals(other.name())) {
                return "one has field '" + path + "' where the other has '" + prefix + other.name() + "'";
            }
            String difference = difference(path, one.type(), other.type());
            if (difference != null) {
                return difference;
            }
            if (!presence(one).equals(presence(other))) {
                return contrast(path, presence(one), presence(other));
            }
        }
        return null;
    }

    private static String presence(Field field) {
        if (field.computation() != null) {
            return "computed as " + field.computation().text();
        }
        String marker = field.nullMarker();
        StringBuilder text = new StringBuilder(
                marker != null
                        ? "NULL(" + Literals.quote(marker) + ")"
                        : field.hasNullFlag() ? "nullable" : "not nullable");
        for (Field.Guard guard = field.guard(); guard != null; guard = guard.outer()) {
            text.append(guard.holds() ? ", present if " : ", absent if ");
            text.append(guard.condition().text().replace(" ", ""));
        }
        return text.toString();
    }

    private static String contrast(String path, String one, String other) {
        String subject = path.isEmpty() ? "the format" : "field '" + path + "'";
        return subject + " is " + one + " in one and " + other + " in the other";
    }

    /** The extent of a string, decimal or date; null for other types. */
    public static @Nullable Extent textExtent(Type type) {
        if (type instanceof StringType string) {
            return string.extent();
        }
        if (type instanceof DecimalType decimal) {
            return decimal.extent();
        }
        return type instanceof MomentType moment ? moment.extent() : null;
    }

    /** The character set of a string, decimal or date; {@link Encoding#BYTES} for other types. */
    public static Encoding encoding(Type type) {
        if (type instanceof StringType string) {
            return string.encoding();
        }
        if (type instanceof DecimalType decimal) {
            return decimal.encoding();
        }
        return type instanceof MomentType moment ? moment.encoding() : Encoding.BYTES;
    }

    /** Whether a value's bytes, less any delimiter, mean the same in both types. */
    public static boolean sameButForDelimiter(Type left, Type right) {
        return same(withoutDelimiter(left), withoutDelimiter(right));
    }

    private static Type withoutDelimiter(Type type) {
        Extent extent = textExtent(type);
        if (extent == null || !extent.isDelimited()) {
            return type;
        }
        if (type instanceof StringType string) {
            return new StringType(Extent.OPEN, string.encoding(), string.maximumLength());
        }
        if (type instanceof MomentType moment) {
            return new MomentType(moment.format(), moment.isDatetime(), Extent.OPEN, moment.encoding());
        }
        DecimalType decimal = (DecimalType) type;
        return new DecimalType(
                Extent.OPEN,
                decimal.encoding(),
                decimal.storage(),
                decimal.scale(),
                decimal.digits(),
                decimal.maximumLength(),
                decimal.options());
    }

    public static boolean isNumber(Type type) {
        return type instanceof IntegerType || type instanceof DecimalType || type instanceof RealType;
    }

    public static boolean isScalar(Type type) {
        return !(type instanceof RecordType || type instanceof VectorType);
    }

    /** For messages: {@code a decimal}, {@code an integer}. */
    public static String describe(Type type) {
        return type == NullType.NULL ? "NULL" : (type instanceof IntegerType ? "an " : "a ") + type.form();
    }
}
