package headwater.dml.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Extent;
import headwater.dml.value.Bytes;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DecimalText;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Fits numbers to decimal types, and writes them as those types show them. */
public final class DecimalFormats {
    private DecimalFormats() {}

    /** Whether any number fits, once it is rounded to the scale. */
    public static boolean isUnbounded(DecimalType type) {
        return width(type) == Extent.UNLIMITED && !type.has(DecimalType.Option.UNSIGNED);
    }

    /** The most characters or, for a coded decimal, digits. */
    public static int width(DecimalType type) {
        if (type.storage() == DecimalType.Storage.PACKED) {
            return type.digits();
        }
        int bytes = type.extent().isFixed() ? type.extent().size() : type.maximumLength();
        return bytes == Extent.UNLIMITED ? bytes : bytes / type.encoding().unit();
    }

    /** Rounds the number to the type. It is an error if its integer part is too wide. */
    public static DecimalRegister fit(DecimalRegister result, DecimalRegister value, DecimalType type) {
        int width = width(type);
        int scale = type.scale();
        if (scale == DecimalType.FREE) {
            int room = width - signWidth(value, type) - Math.max(1, Decimals.integerDigits(value)) - 1;
            scale = Math.max(0, room);
        }
        Decimals.round(result, value, scale, RoundingMode.HALF_UP);
        if ((type.has(DecimalType.Option.UNSIGNED) && result.signum() < 0) || !fits(result, type, width)) {
            throw Errors.doesNotFit(value, type);
        }
        return result;
    }

    private static boolean fits(DecimalRegister value, DecimalType type, int width) {
        int digits = Decimals.integerDigits(value);
        int scale = Math.max(0, type.scale());
        return switch (type.storage()) {
            case TEXT -> signWidth(value, type) + Math.max(1, digits) + (scale > 0 ? scale + 1 : 0) <= width;
            case IMPLIED_POINT -> signWidth(value, type) + digitsWithoutPoint(value, digits, scale) <= width;
            case PACKED, ZONED -> digitsWithoutPoint(value, digits, scale) <= width;
            case BINARY -> CodedDecimalCodec.fitsBinary(value, type);
        };
    }

    private static int digitsWithoutPoint(DecimalRegister value, int integerDigits, int scale) {
        if (integerDigits > 0) {
            return integerDigits + scale;
        }
        return Math.max(1, Decimals.integerDigits(Decimals.movePoint(new DecimalRegister(), value, scale)));
    }

    private static int signWidth(DecimalRegister value, DecimalType type) {
        boolean always = type.has(DecimalType.Option.SIGN_RESERVED) || type.has(DecimalType.Option.SIGN_EXPLICIT);
        return always || value.signum() < 0 ? 1 : 0;
    }

    /** Appends the text that a string gets from a decimal of the type. */
    public static void appendText(DecimalRegister value, DecimalType type, ByteSink out) {
        if (value.hasText() || type.storage() != DecimalType.Storage.TEXT) {
            value.appendTo(out, type.scale());
        } else {
            print(
                    value,
                    type.scale(),
                    type,
                    type.extent().size() / type.encoding().unit(),
                    out);
        }
    }

    /** Appends the number with the type's sign and padding. */
    static void print(DecimalRegister value, int scale, DecimalType type, int width, ByteSink out) {
        int start = out.size;
        if (type.has(DecimalType.Option.SIGN_EXPLICIT) && value.signum() >= 0) {
            out.put((byte) '+');
        }
        DecimalText.print(value, scale, out);
        int padding = width - (out.size - start);
        if (padding > 0 && type.has(DecimalType.Option.ZEROFILL)) {
            Bytes.insert(out, out.data[start] < '0' ? start + 1 : start, padding, (byte) '0');
        } else if (padding > 0) {
            Bytes.insert(out, start, padding, (byte) ' ');
        }
    }

    /** Gives a register whose text does not parse the number that it spells with an exponent, if it does. */
    public static void readExponent(DecimalRegister decimal) {
        if (decimal.length() <= DecimalRegister.MOST_DIGITS) {
            try {
                decimal.set(
                        new BigDecimal(new String(decimal.data, decimal.from, decimal.length(), ISO_8859_1).strip()));
            } catch (NumberFormatException | DmlException invalid) {
                // The register keeps the text, which fails when it is used.
            }
        }
    }
}
