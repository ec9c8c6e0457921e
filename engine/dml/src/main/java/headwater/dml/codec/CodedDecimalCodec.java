package headwater.dml.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DecimalType;
import headwater.dml.type.IntegerType;
import headwater.dml.value.Bytes;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DecimalText;
import headwater.dml.value.Decimals;
import headwater.dml.value.Register;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Packed, zoned and scaled binary decimals. Bytes that are no number become the text {@code 0x...}, which does not parse
 * and is written back as those bytes.
 */
final class CodedDecimalCodec extends ScalarCodec {
    private static final String INVALID_PREFIX = "0x";
    private static final String ASCII_POSITIVE = "{ABCDEFGHI";
    private static final String ASCII_NEGATIVE = "}JKLMNOPQR";
    private static final int PLUS = 0xC;
    private static final int MOST_SMALL_DIGITS = 18;
    private static final int MINUS = 0xD;
    private static final int NO_SIGN = 0xF;

    private final DecimalType type;
    private final int scale;
    private final boolean isPacked;
    private final boolean hasSign;
    private final boolean isEbcdic;
    private final int digits;
    private final @Nullable IntegerCodec binary;

    CodedDecimalCodec(DecimalType type) {
        super(type.extent(), type.encoding());
        this.type = type;
        scale = Math.max(0, type.scale());
        isPacked = type.storage() == DecimalType.Storage.PACKED;
        hasSign = !type.has(DecimalType.Option.STRIPPED);
        isEbcdic = !encoding.extendsAscii();
        digits = isPacked ? 2 * fixedSize() - (hasSign ? 1 : 0) : fixedSize();
        binary = type.storage() == DecimalType.Storage.BINARY ? new IntegerCodec(binaryType(type)) : null;
    }

    private static IntegerType binaryType(DecimalType type) {
        return new IntegerType(
                type.extent().size(), !type.has(DecimalType.Option.UNSIGNED), type.has(DecimalType.Option.BIG_ENDIAN));
    }

    static boolean fitsBinary(DecimalRegister value, DecimalType type) {
        DecimalRegister whole = Decimals.movePoint(new DecimalRegister(), value, type.scale());
        IntegerType integer = binaryType(type);
        return whole.big == null && whole.unscaled >= integer.minimum() && whole.unscaled <= integer.maximum();
    }

    @Override
    public Register newRegister() {
        return new DecimalRegister();
    }

    @Override
    public void allocate(Register into, Fill fill) {
        ((DecimalRegister) into).set(0, 0);
    }

    @Override
    public boolean isValid(Register value) {
        return ((DecimalRegister) value).tryParse();
    }

    @Override
    void decode(Register into, byte[] data, int from, int to) {
        DecimalRegister decimal = (DecimalRegister) into;
        if (binary != null) {
            decimal.set(binary.get(data, from), scale);
            return;
        }
        int sign = sign(data[to - 1] & 0xFF);
        boolean isNegative = sign == MINUS || sign == 0xB;
        boolean isValid = sign > 9;
        long small = isValid && digits <= MOST_SMALL_DIGITS && scale >= 0 ? smallValue(data, from) : -1;
        if (small >= 0) {
            decimal.set(isNegative ? -small : small, scale);
            return;
        }
        ByteSink text = decimal.begin();
        text.put((byte) (isNegative ? '-' : '+'));
        for (int index = 0; index < digits; index++) {
            int digit = digit(data, from, index);
            isValid &= digit >= 0 && digit <= 9;
            text.put((byte) ('0' + digit));
        }
        if (isValid) {
            decimal.finish(text);
            Decimals.movePoint(decimal, decimal, -scale);
        } else {
            byte[] shown =
                    (INVALID_PREFIX + HexFormat.of().withUpperCase().formatHex(data, from, to)).getBytes(ISO_8859_1);
            decimal.copyText(shown, 0, shown.length);
        }
    }

    /** The digits as a number; negative if one of them is no digit. */
    private long smallValue(byte[] data, int from) {
        long value = 0;
        int faults = 0;
        for (int index = 0; index < digits; index++) {
            int digit = digit(data, from, index);
            faults |= digit | (9 - digit);
            value = 10 * value + digit;
        }
        return faults < 0 ? -1 : value;
    }

    private int sign(int last) {
        if (isPacked) {
            return hasSign ? last & 0xF : NO_SIGN;
        }
        return isEbcdic ? last >> 4 : ASCII_NEGATIVE.indexOf(last) >= 0 ? MINUS : PLUS;
    }

    private int digit(byte[] data, int from, int index) {
        if (isPacked) {
            return (data[from + (index >> 1)] >> (4 * (~index & 1))) & 0xF;
        }
        int value = data[from + index] & 0xFF;
        if (index < digits - 1) {
            return value - (isEbcdic ? 0xF0 : '0');
        }
        if (isEbcdic) {
            return value & 0xF;
        }
        return value <= '9' ? value - '0' : Math.max(ASCII_POSITIVE.indexOf(value), ASCII_NEGATIVE.indexOf(value));
    }

    @Override
    void encode(Register value, int size, ByteSink out) {
        DecimalRegister decimal = (DecimalRegister) value;
        if (!decimal.tryParse() && writeInvalid(decimal, size, out)) {
            return;
        }
        DecimalRegister whole = DecimalFormats.fit(new DecimalRegister(), decimal, type);
        Decimals.movePoint(whole, whole, scale);
        if (binary != null) {
            binary.put(whole.unscaled, out);
            return;
        }
        boolean isNegative = whole.signum() < 0;
        int start = out.size;
        DecimalText.print(isNegative ? Decimals.negate(whole, whole) : whole, 0, out);
        Bytes.insert(out, start, digits - (out.size - start), (byte) '0');
        int sign = isNegative ? MINUS : type.has(DecimalType.Option.UNSIGNED) ? NO_SIGN : PLUS;
        if (isPacked) {
            pack(out.data, start, size, sign);
        } else {
            zone(out.data, start, sign);
        }
        out.size = start + size;
    }

    private static boolean writeInvalid(DecimalRegister decimal, int size, ByteSink out) {
        String text = new String(decimal.data, decimal.from, decimal.length(), ISO_8859_1);
        String hex = text.startsWith(INVALID_PREFIX) ? text.substring(INVALID_PREFIX.length()) : "";
        if (hex.length() != 2 * size || !hex.chars().allMatch(HexFormat::isHexDigit)) {
            return false;
        }
        out.put(HexFormat.of().parseHex(hex), 0, size);
        return true;
    }

    private void pack(byte[] data, int start, int size, int sign) {
        for (int index = 0; index < size; index++) {
            int low = 2 * index + 1 < digits ? data[start + 2 * index + 1] & 0xF : sign;
            data[start + index] = (byte) (data[start + 2 * index] << 4 | low);
        }
    }

    private void zone(byte[] data, int start, int sign) {
        int last = start + digits - 1;
        if (isEbcdic) {
            for (int at = start; at <= last; at++) {
                data[at] = (byte) ((at == last ? sign : NO_SIGN) << 4 | (data[at] & 0xF));
            }
        } else if (sign != NO_SIGN) {
            data[last] = (byte) (sign == MINUS ? ASCII_NEGATIVE : ASCII_POSITIVE).charAt(data[last] & 0xF);
        }
    }

    @Override
    boolean isText() {
        return type.storage() == DecimalType.Storage.ZONED;
    }
}
