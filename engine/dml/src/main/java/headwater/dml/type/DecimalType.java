package headwater.dml.type;

import java.util.Set;

/**
 * An exact number.
 *
 * @param scale digits after the point, or {@link #FREE}
 * @param digits how many a packed decimal holds; otherwise 0
 * @param maximumLength in bytes, or {@link Extent#UNLIMITED}
 */
public record DecimalType(
        Extent extent,
        Encoding encoding,
        Storage storage,
        int scale,
        int digits,
        int maximumLength,
        Set<Option> options)
        implements Type {
    public static final int FREE = -1;

    /** The type of a computed decimal. */
    public static final DecimalType ANY =
            new DecimalType(StringType.ANY.extent(), Encoding.UTF_8, Storage.TEXT, FREE, 0, Extent.UNLIMITED, Set.of());

    /** How the number lies in its bytes. All but {@code TEXT} leave the point out. */
    public enum Storage {
        TEXT,
        IMPLIED_POINT,
        PACKED,
        ZONED,
        BINARY
    }

    /** Each is written as its name in lower case. */
    public enum Option {
        SIGN_RESERVED,
        SIGN_EXPLICIT,
        ZEROFILL,
        ALLOW_EXPONENT,
        UNSIGNED,
        STRIPPED,
        BIG_ENDIAN
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    @Override
    public String form() {
        return "decimal";
    }

    @Override
    public String toString() {
        return TypePrinter.line(this);
    }
}
