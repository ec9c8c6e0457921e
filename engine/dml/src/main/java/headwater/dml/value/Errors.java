package headwater.dml.value;

import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Literals;
import headwater.dml.type.Type;

/** The errors that hot methods raise, built here so that those methods stay small. */
public final class Errors {
    private Errors() {}

    static DmlException invalidDecimal(DecimalRegister decimal) {
        return new DmlException(decimal.quoted() + " is not a valid decimal");
    }

    static DmlException invalidDate(MomentRegister moment) {
        String format = Literals.quote(moment.format.pattern());
        if (moment.format.lacksCentury()) {
            return new DmlException(moment.quoted() + " cannot be read in the format " + format
                    + " without a century: add an option such as century=1950, or set CENTURY in the sandbox");
        }
        return new DmlException(moment.quoted() + " is not a valid date in the format " + format);
    }

    public static DmlException dateOutOfRange() {
        return new DmlException("the date is outside the years 1 to 9999");
    }

    public static DmlException divisionByZero(Object dividend) {
        return new DmlException("division of " + dividend + " by zero");
    }

    public static DmlException doesNotFit(Object value, Type type) {
        return new DmlException(value + " does not fit " + type);
    }

    public static DmlException aboveSignedRange(long bits) {
        return new DmlException(Long.toUnsignedString(bits) + " is above the largest signed integer, " + Long.MAX_VALUE
                + "; cast it to a decimal to compute with it");
    }

    public static DmlException tooLong() {
        return new DmlException("a string cannot be longer than " + (Extent.LARGEST >> 20) + " MB");
    }

    public static DmlException illegalBytes(byte[] data, int from, int to, Encoding encoding) {
        String shown = Literals.quote(Literals.decode(data, from, Math.min(to, from + 200), encoding));
        return new DmlException(
                shown + " has bytes that are not legal in " + encoding.charset().name());
    }

    public static DmlException nullInField(String name) {
        return new DmlException("the value is NULL, but field '" + name + "' cannot be NULL and has no default");
    }
}
