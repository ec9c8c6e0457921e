package headwater.dml.type;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Where a value ends: the size of a string, decimal or date in bytes, or of a vector in elements. */
public final class Extent {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** The most bytes that one field may take, and the most elements that a vector may have. */
    public static final int LARGEST = 256 << 20;

    /** A vector that runs to the end of the data. */
    public static final Extent OPEN = new Extent(Kind.OPEN, 0, new byte[0], null, null);

    /** The ways to end. */
    public enum Kind {
        FIXED,
        DELIMITED,
        PREFIXED,
        COMPUTED,
        OPEN
    }

    private final Kind kind;
    private final int size;
    private final byte[] delimiter;
    private final @Nullable Type prefix;
    private final @Nullable Formula formula;

    private Extent(Kind kind, int size, byte[] delimiter, @Nullable Type prefix, @Nullable Formula formula) {
        this.kind = kind;
        this.size = size;
        this.delimiter = delimiter;
        this.prefix = prefix;
        this.formula = formula;
    }

    public static Extent fixed(int size) {
        return new Extent(Kind.FIXED, size, new byte[0], null, null);
    }

    public static Extent delimited(byte[] delimiter) {
        return new Extent(Kind.DELIMITED, 0, delimiter.clone(), null, null);
    }

    public static Extent prefixed(Type prefix) {
        return new Extent(Kind.PREFIXED, 0, new byte[0], prefix, null);
    }

    public static Extent computed(Formula formula) {
        return new Extent(Kind.COMPUTED, 0, new byte[0], null, formula);
    }

    public Kind kind() {
        return kind;
    }

    public boolean isFixed() {
        return kind == Kind.FIXED;
    }

    public boolean isDelimited() {
        return kind == Kind.DELIMITED;
    }

    /** 0 unless fixed. */
    public int size() {
        return size;
    }

    /** Empty unless delimited. */
    public byte[] delimiter() {
        return delimiter.clone();
    }

    public Type prefix() {
        return requireNonNull(prefix);
    }

    public Formula formula() {
        return requireNonNull(formula);
    }
}
