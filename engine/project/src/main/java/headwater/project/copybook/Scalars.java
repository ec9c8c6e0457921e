package headwater.project.copybook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.type.Encoding;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Chooses the DML type of each elementary item. */
final class Scalars {
    private static final Charset EBCDIC = Charset.forName("IBM037");
    private static final int LONG_DIGITS = 18;

    final Set<Helper> helpers = EnumSet.noneOf(Helper.class);

    /** The character set as a prefix of the record, or if DML has no prefix for it, as an option of each field. */
    final String charsetPrefix;

    private final String charsetOption;
    private final Choices choices;

    Scalars(Choices choices) {
        this.choices = choices;
        String name = Objects.requireNonNullElse(choices.get(Choice.CHARSET), EBCDIC.name());
        Encoding encoding = Encoding.named(name);
        if (encoding == null || encoding.unit() != 1) {
            throw Choices.invalid(Choice.CHARSET, "a character set of single bytes, such as ascii or IBM500", name);
        }
        Charset charset = encoding.charset();
        charsetPrefix = charset.equals(EBCDIC)
                ? "ebcdic "
                : charset.equals(ISO_8859_1) ? "ascii " : charset.equals(UTF_8) ? "utf8 " : "";
        charsetOption = charsetPrefix.isEmpty() ? ", charset=\"" + charset.name() + "\"" : "";
    }

    /** The multiple of bytes at which a SYNCHRONIZED item starts. */
    static int boundary(Item item, Scalar scalar) {
        return switch (item.isSynchronized ? item.usage : Usage.DISPLAY) {
            case BINARY, SHORT_FLOAT, ADDRESS -> (int) Math.min(Integer.BYTES, scalar.size());
            case LONG_FLOAT -> Double.BYTES;
            case DISPLAY, PACKED, NATIONAL, DOUBLE_BYTE -> 1;
        };
    }

    Scalar of(Item item) {
        return switch (item.usage) {
            case SHORT_FLOAT -> real(Float.BYTES);
            case LONG_FLOAT -> real(Double.BYTES);
            case ADDRESS -> bytes(Integer.BYTES);
            case BINARY -> binary(number(item));
            case PACKED -> packed(number(item));
            case DISPLAY, NATIONAL, DOUBLE_BYTE -> display(item, picture(item));
        };
    }

    Scalar text(long size) {
        return new Scalar("string(" + size + charsetOption + ")", size, false, null);
    }

    private static Scalar bytes(long size) {
        return new Scalar("void(" + size + ")", size, false, null);
    }

    private static Picture picture(Item item) {
        if (item.picture == null) {
            throw item.invalid("has neither a picture nor items under it");
        }
        return new Picture(item.picture);
    }

    private static Picture number(Item item) {
        Picture picture = picture(item);
        if (!picture.isPlainNumber()) {
            throw picture.invalid("can hold only 9, S, V and P, since " + item.name + " is binary or packed");
        }
        return picture;
    }

    private Scalar real(int size) {
        return new Scalar(
                (choices.is(Choice.FLOATS, "ieee") ? "ieee" : "ibm") + " real(" + size + ")", size, false, null);
    }

    private Scalar binary(Picture picture) {
        int digits = picture.digits();
        int scale = picture.scale('.');
        if (digits > LONG_DIGITS) {
            // IBM stops at 18 digits. Compilers that go on take the fewest bytes that also leave room for a sign.
            helpers.add(Helper.WIDE_BINARY);
            String signed = picture.has("S") ? "1" : "0";
            int size = BigInteger.TEN.pow(digits).bitLength() / Byte.SIZE + 1;
            return computed(bytes(size), scale, scale, raw -> "wide_binary(" + raw + ", " + signed + ")");
        }
        int size = digits <= 4 ? Short.BYTES : digits <= 9 ? Integer.BYTES : Long.BYTES;
        int stored = scale > LONG_DIGITS ? 0 : Math.max(0, scale);
        String type = unsigned(picture) + "integer(" + size + (stored > 0 ? ", scale=" + stored : "") + ")";
        return scaled(type, size, scale, stored);
    }

    private static Scalar packed(Picture picture) {
        int scale = picture.scale('.');
        String type = unsigned(picture) + "packed decimal(" + precision(picture.digits(), scale) + ")";
        return scaled(type, picture.digits() / 2 + 1, scale, Math.max(0, scale));
    }

    private Scalar display(Item item, Picture picture) {
        if (picture.has("G") || item.usage == Usage.DOUBLE_BYTE) {
            return bytes(2 * picture.width);
        }
        if (picture.has("N") || item.usage == Usage.NATIONAL) {
            long units = picture.width + (picture.has("S") && item.signIsSeparate ? 1 : 0);
            return new Scalar("unicode string(" + units + ")", 2 * units, false, null);
        }
        if (!picture.isAmount()) {
            return text(picture.width);
        }
        int digits = picture.digits();
        int scale = picture.scale('.');
        if (item.signIsSeparate && (picture.has("S") || (item.hasOwnSignClause && picture.isPlainNumber()))) {
            if (!item.signLeads || !picture.isPlainNumber()) {
                return edited(picture, picture.width + 1);
            }
            String type = "decimal(" + (digits + 1) + "," + Math.max(0, scale) + ", sign_explicit, zerofill";
            return scaled(type + charsetOption + ")", digits + 1, scale, Math.max(0, scale));
        }
        if (picture.has("S") && (picture.has(".") || (item.signLeads && digits > 1))) {
            return overpunched(picture, item.signLeads);
        }
        if (!picture.isPlainNumber() || (item.blankWhenZero && !picture.has("S"))) {
            return edited(picture, picture.width);
        }
        return scaled(unsigned(picture) + zoned(digits, scale), digits, scale, Math.max(0, scale));
    }

    private Scalar edited(Picture picture, long size) {
        char point = choices.is(Choice.DECIMAL_MARK, ",") && !picture.has("S") ? ',' : '.';
        picture.requirePoint(point, choices.get(Choice.DECIMAL_MARK) != null);
        helpers.add(Helper.EDITED);
        int scale = picture.scale(point);
        int shift = picture.has(String.valueOf(point)) ? 0 : scale;
        return computed(text(size), scale, shift, raw -> "edited_number(" + raw + ", \"" + point + "\")");
    }

    /** A zoned number that has a written point, or its sign in its first digit. */
    private Scalar overpunched(Picture picture, boolean signLeads) {
        int digits = picture.digits();
        int point = picture.pointOffset();
        int scale = picture.scale('.');
        if (signLeads) {
            helpers.add(Helper.LEADING_SIGN);
        }
        return computed(text(picture.width), scale, scale, raw -> {
            String bytes = point < 0 ? raw : joined(part(raw, 1, point), part(raw, point + 2, scale));
            String ordered = signLeads ? joined(part(bytes, 2, digits - 1), part(bytes, 1, 1)) : bytes;
            String number = "reinterpret_as(" + charsetPrefix + zoned(digits, 0) + ", " + ordered + ")";
            return signLeads ? "leading_sign(" + number + ", " + powerOfTen(digits - 1) + ")" : number;
        });
    }

    private static String part(String bytes, int start, int length) {
        return "raw_data_substring(" + bytes + ", " + start + ", " + length + ")";
    }

    private static String joined(String first, String second) {
        return "raw_data_concat(" + first + ", " + second + ")";
    }

    private String zoned(int digits, int scale) {
        return "zoned decimal(" + precision(digits, scale) + charsetOption + ")";
    }

    private static String precision(int digits, int scale) {
        return digits + (scale > 0 ? "," + scale : "");
    }

    private static String unsigned(Picture picture) {
        return picture.has("S") ? "" : "unsigned ";
    }

    private static Scalar scaled(String type, int size, int scale, int storedScale) {
        Scalar stored = new Scalar(type, size, scale <= 0, null);
        return scale == storedScale ? stored : computed(stored, scale, scale, raw -> raw);
    }

    /** @param shift how many places to the left the point of the expression's value must move */
    private static Scalar computed(Scalar stored, int scale, int shift, UnaryOperator<String> expression) {
        String factor = shift == 0 ? "" : " * " + powerOfTen(-shift);
        String type = "decimal(\"\"." + Math.max(0, scale) + ")";
        return new Scalar(
                stored.type(),
                stored.size(),
                scale <= 0,
                new Scalar.Reading(type, raw -> expression.apply(raw) + factor));
    }

    private static String powerOfTen(int exponent) {
        return BigDecimal.ONE.scaleByPowerOfTen(exponent).toPlainString() + (exponent < 0 ? "" : "d");
    }
}
