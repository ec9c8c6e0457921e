package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.DecimalFormats;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.IntegerType;
import headwater.dml.type.RealType;
import headwater.dml.type.StringType;
import headwater.dml.value.Bytes;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DecimalText;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.LazyRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.TextRegister;
import headwater.dml.value.Transcoder;
import headwater.dml.value.ValuePrinter;
import headwater.dml.value.VectorRegister;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** The conversions between types. The checker finds them by name, and chains them where it needs two. */
public final class Casts {
    private Casts() {}

    public static TextRegister transcode(TextRegister result, TextRegister text) {
        Transcoder.view(result, text.data, text.from, text.to, text.encoding, result.encoding);
        return result;
    }

    /** Pads or cuts to a fixed size, or cuts to a maximum length. */
    public static TextRegister fitText(TextRegister result, TextRegister text, StringType type, int mayCut) {
        int room = type.extent().isFixed() ? type.extent().size() : type.maximumLength();
        int length = text.length();
        if (length > room) {
            if (mayCut == 0
                    && (text.trimmedEnd() - text.from > room || !type.extent().isFixed())) {
                throw Errors.doesNotFit(text.quoted(), type);
            }
            length = wholeCharacters(text, room);
        }
        if (length == room || !type.extent().isFixed()) {
            result.view(text.data, text.from, text.from + length);
            return result;
        }
        ByteSink sink = result.begin();
        Bytes.append(sink, text.data, text.from, length);
        type.encoding().pad(sink, room - length);
        result.finish(sink);
        return result;
    }

    /** The length of the longest prefix that has at most that many bytes and does not end inside a character. */
    static int wholeCharacters(TextRegister text, int room) {
        if (text.encoding == Encoding.UTF_8) {
            int length = room;
            while (length > 0 && Utf8.continues(text.data[text.from + length])) {
                length--;
            }
            return length;
        }
        ByteBuffer bytes = ByteBuffer.wrap(text.data, text.from, room);
        boolean isLegal = !text.encoding
                .charset()
                .newDecoder()
                .decode(bytes, CharBuffer.allocate(room), false)
                .isError();
        return isLegal ? bytes.position() - text.from : room;
    }

    public static TextRegister decimalToText(TextRegister result, DecimalRegister value, DecimalType type) {
        if (type.storage() != DecimalType.Storage.TEXT) {
            value.parse();
        }
        ByteSink sink = result.begin();
        DecimalFormats.appendText(value, type, sink);
        result.finish(sink);
        return result;
    }

    public static TextRegister momentToText(TextRegister result, MomentRegister value) {
        ByteSink sink = result.begin();
        value.appendTo(sink);
        result.finish(sink);
        return result;
    }

    public static TextRegister realToText(TextRegister result, double value, int size) {
        return result.set(ValuePrinter.real(value, size));
    }

    /** For a decimal or a date that keeps its text. */
    public static LazyRegister keepText(LazyRegister result, TextRegister text) {
        result.view(text.data, text.from, text.to);
        return result;
    }

    public static DecimalRegister textToDecimal(
            DecimalRegister result, TextRegister text, DecimalType type, int keepsInvalid) {
        result.view(text.data, text.from, text.to);
        if (type.has(DecimalType.Option.ALLOW_EXPONENT) && !result.tryParse()) {
            DecimalFormats.readExponent(result);
        }
        boolean keepsAny = type.scale() == DecimalType.FREE
                && type.storage() == DecimalType.Storage.TEXT
                && result.hasText()
                && text.length() <= DecimalFormats.width(type)
                && !type.has(DecimalType.Option.UNSIGNED);
        if (keepsAny || (keepsInvalid != 0 && !result.tryParse())) {
            return result;
        }
        result.parse();
        return DecimalFormats.fit(result, result, type);
    }

    public static DecimalRegister integerToDecimal(DecimalRegister result, long value) {
        return result.set(value, 0);
    }

    public static DecimalRegister realToDecimal(DecimalRegister result, double value, int size) {
        if (!Double.isFinite(value)) {
            throw Errors.doesNotFit(value, DecimalType.ANY);
        }
        return result.set(new BigDecimal(ValuePrinter.real(value, size)));
    }

    public static DecimalRegister decimalValue(DecimalRegister result, DecimalRegister value) {
        return result.setValue(value);
    }

    public static DecimalRegister roundDecimal(DecimalRegister result, DecimalRegister value, int scale) {
        return Decimals.round(result, value, scale, RoundingMode.HALF_UP);
    }

    public static int signum(DecimalRegister value) {
        return value.signum();
    }

    public static long fitInteger(long value, IntegerType type) {
        if (value < type.minimum() || value > type.maximum()) {
            throw Errors.doesNotFit(value, type);
        }
        return value;
    }

    public static long realToInteger(double value) {
        if (!(value >= -0x1p63 && value < 0x1p63)) {
            throw Errors.doesNotFit(value, IntegerType.LONG);
        }
        return (long) value;
    }

    public static double integerToReal(long value) {
        return (double) value;
    }

    public static double textToReal(TextRegister text) {
        try {
            return new BigDecimal(
                            text.length() > DecimalRegister.MOST_DIGITS
                                    ? ""
                                    : text.decode().strip())
                    .doubleValue();
        } catch (NumberFormatException invalid) {
            throw new DmlException(text.quoted() + " is not a valid number");
        }
    }

    public static double fitReal(double value, RealType type) {
        float narrow = (float) value;
        if (Float.isInfinite(narrow) && Double.isFinite(value)) {
            throw Errors.doesNotFit(value, type);
        }
        return narrow;
    }

    public static int dayNumber(MomentRegister value) {
        return value.day();
    }

    public static MomentRegister dayToMoment(MomentRegister result, long day) {
        return result.setDay(day);
    }

    /** For a format that has every part of the value. */
    public static MomentRegister sameMoment(MomentRegister result, MomentRegister value) {
        return result.setValue(value);
    }

    public static MomentRegister partOfMoment(MomentRegister result, MomentRegister value) {
        value.parse();
        return result.set(result.format.keepParts(value.micros), result.format.hasZone() ? value.zone : 0);
    }

    /** The digits are the date's text, with the leading zeros that a number has lost. */
    public static MomentRegister decimalToMoment(MomentRegister result, DecimalRegister value) {
        ByteSink sink = result.begin();
        if (value.tryParse()) {
            DecimalText.print(value, DecimalType.FREE, sink);
            Bytes.insert(sink, 0, Math.max(0, result.format.width() - sink.size), (byte) '0');
        } else {
            value.appendText(sink);
        }
        result.finish(sink);
        return result;
    }

    public static VectorRegister requireLength(VectorRegister vector, int length) {
        if (vector.length() != length) {
            throw new DmlException("a vector of length " + vector.length() + " does not fit one of length " + length);
        }
        return vector;
    }

    public static DecimalRegister unsignedToDecimal(DecimalRegister result, long bits) {
        return bits >= 0 ? result.set(bits, 0) : result.set(new BigDecimal(Long.toUnsignedString(bits)));
    }

    public static long unsignedToSigned(long bits) {
        if (bits < 0) {
            throw Errors.aboveSignedRange(bits);
        }
        return bits;
    }

    /** Drops the fraction. For an {@code unsigned integer(8)}, it gives the bits. */
    public static long decimalToInteger(DecimalRegister value, IntegerType type) {
        value.parse();
        if (value.big != null && IntegerType.isUnsignedLong(type)) {
            BigInteger whole = value.big.toBigInteger();
            if (whole.signum() < 0 || whole.bitLength() > Long.SIZE) {
                throw Errors.doesNotFit(value, type);
            }
            return whole.longValue();
        }
        return fitInteger(Decimals.toLong(value), type);
    }
}
