package headwater.dml.value;

import headwater.dml.bytes.ByteSink;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Holds an exact number. After {@link #parse} it is {@code unscaled / 10^scale}, or {@link #big} when that is not null.
 * Arithmetic is in {@link Decimals}.
 */
public final class DecimalRegister extends LazyRegister {
    public static final int LARGEST_SMALL_SCALE = 18;

    /** No decimal has more digits than this on either side of its point. */
    public static final int MOST_DIGITS = 100_000;

    /** Never {@code Long.MIN_VALUE}, so it can be negated. */
    public long unscaled;

    /** From 0 to {@link #LARGEST_SMALL_SCALE}. */
    public int scale;

    public @Nullable BigDecimal big;

    /** For a field: its text as a word, and the generation of its record at which that was read. */
    long fieldWord;

    long wordStamp;

    public DecimalRegister set(long newUnscaled, int newScale) {
        if (newUnscaled == Long.MIN_VALUE || newScale > LARGEST_SMALL_SCALE) {
            return set(BigDecimal.valueOf(newUnscaled, newScale));
        }
        setSmall(newUnscaled, newScale);
        holdValue();
        return this;
    }

    public DecimalRegister set(BigDecimal value) {
        setBig(value);
        holdValue();
        return this;
    }

    /** Takes a number of {@link WordDecimals}. */
    public DecimalRegister setWord(long word) {
        setSmall(WordDecimals.unscaled(word), WordDecimals.scale(word));
        holdValue();
        return this;
    }

    /** The number as {@link WordDecimals} has it. */
    public long word() {
        if (isNull) {
            return WordDecimals.NONE;
        }
        if (!isParsed) {
            return DecimalText.read(data, from, to);
        }
        return big == null ? WordDecimals.of(unscaled, scale) : WordDecimals.NONE;
    }

    /** Copies the number and not its text. */
    public DecimalRegister setValue(DecimalRegister other) {
        other.parse();
        copyNumber(other);
        holdValue();
        return this;
    }

    private void copyNumber(DecimalRegister other) {
        unscaled = other.unscaled;
        scale = other.scale;
        if (big != null || other.big != null) {
            big = other.big;
        }
    }

    void setSmall(long newUnscaled, int newScale) {
        unscaled = newUnscaled;
        scale = newScale;
        if (big != null) {
            big = null;
        }
    }

    void setBig(BigDecimal value) {
        if (value.scale() > MOST_DIGITS || (long) value.precision() - value.scale() > MOST_DIGITS) {
            throw new DmlException("a decimal cannot have more than " + MOST_DIGITS + " digits");
        }
        BigDecimal plain = value.scale() > LARGEST_SMALL_SCALE ? Decimals.withoutTrailingZeros(value) : value;
        plain = plain.scale() < 0 ? plain.setScale(0) : plain;
        if (plain.scale() <= LARGEST_SMALL_SCALE && plain.precision() <= 19) {
            BigInteger digits = plain.unscaledValue();
            if (digits.abs().bitLength() < Long.SIZE) {
                setSmall(digits.longValue(), plain.scale());
                return;
            }
        }
        big = plain;
    }

    @Override
    public boolean tryParse() {
        if (!isParsed && DecimalText.parse(this)) {
            isParsed = true;
        }
        return isParsed;
    }

    @Override
    public void parse() {
        if (!isParsed) {
            parseText();
        }
    }

    private void parseText() {
        if (!DecimalText.parse(this)) {
            throw Errors.invalidDecimal(this);
        }
        isParsed = true;
    }

    public BigDecimal toBigDecimal() {
        parse();
        return big != null ? big : BigDecimal.valueOf(unscaled, scale);
    }

    public int signum() {
        parse();
        return big != null ? big.signum() : Long.signum(unscaled);
    }

    /** Adds to this number. */
    public void add(DecimalRegister other) {
        Decimals.add(this, this, other);
    }

    /** Writes its text if it has one, and otherwise the number with that many fraction digits, or as many as it needs. */
    public void appendTo(ByteSink out, int fractionDigits) {
        if (hasText) {
            appendText(out);
        } else {
            DecimalText.print(this, fractionDigits, out);
        }
    }

    @Override
    public void copyFrom(Register other) {
        DecimalRegister decimal = (DecimalRegister) other;
        boolean parsed = decimal.isParsed;
        boolean otherIsNull = decimal.isNull;
        if (decimal.hasText && !otherIsNull) {
            copyText(decimal.data, decimal.from, decimal.to);
        } else {
            hasText = false;
        }
        copyNumber(decimal);
        isParsed = parsed || otherIsNull;
        isNull = otherIsNull;
    }

    @Override
    int compareValues(Register other) {
        return Decimals.compare(this, (DecimalRegister) other);
    }

    /** For messages. */
    @Override
    public String toString() {
        return tryParse() ? Decimals.withoutTrailingZeros(toBigDecimal()).toPlainString() : quoted();
    }
}
