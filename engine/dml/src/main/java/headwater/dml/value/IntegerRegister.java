package headwater.dml.value;

/** Holds an integer of any size. */
public final class IntegerRegister extends Register {
    /** For an {@code unsigned integer(8)}, its bits. */
    public long value;

    private final boolean isUnsignedLong;

    public IntegerRegister() {
        this(false);
    }

    public IntegerRegister(boolean isUnsignedLong) {
        this.isUnsignedLong = isUnsignedLong;
    }

    public IntegerRegister set(long newValue) {
        value = newValue;
        isNull = false;
        return this;
    }

    /** Whether {@link #value} only looks negative. */
    public boolean isAboveSignedRange() {
        return isUnsignedLong && value < 0;
    }

    public String digits() {
        return isUnsignedLong ? Long.toUnsignedString(value) : Long.toString(value);
    }

    public double toDouble() {
        return isAboveSignedRange() ? Double.parseDouble(digits()) : (double) value;
    }

    @Override
    public void copyFrom(Register other) {
        value = ((IntegerRegister) other).value;
        isNull = other.isNull;
    }

    @Override
    int compareValues(Register other) {
        IntegerRegister integer = (IntegerRegister) other;
        int order = Boolean.compare(isAboveSignedRange(), integer.isAboveSignedRange());
        return order != 0 ? order : Long.compare(value, integer.value);
    }
}
