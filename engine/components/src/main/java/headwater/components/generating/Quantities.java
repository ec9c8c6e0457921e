package headwater.components.generating;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.Codec;
import headwater.dml.type.Days;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Literals;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;

/** The numbers or dates that a field is given, each counted in whole units: of its last digit, days or seconds. */
final class Quantities {
    private static final int MOST_DIGITS = 18;
    private static final int USUAL_DIGITS = 6;
    private static final int USUAL_REAL_SCALE = 2;
    private static final long LARGEST_SIZE = 8;
    private static final long YEAR_2000 = 36_524;
    private static final long USUAL_DAYS = 10_000;
    private static final long MICROS_PER_SECOND = 1_000_000;

    private final Type type;
    private final Codec codec;
    private final Wishes wishes;
    private final Function<String, RuntimeException> invalid;
    private final int scale;
    private final long unitMicros;

    Quantities(Type type, Wishes wishes, Function<String, RuntimeException> invalid) {
        this.type = type;
        this.wishes = wishes;
        this.invalid = invalid;
        codec = Codec.of(type);
        scale = Math.min(MOST_DIGITS, scale());
        unitMicros = type instanceof MomentType moment && moment.isDatetime() ? MICROS_PER_SECOND : Days.MICROS_PER_DAY;
    }

    /** @param isSize whether another field takes its size from this one */
    Filler filler(boolean isSize) {
        if (wishes.start != null) {
            long start = units(wishes.start);
            long step = BigDecimal.ONE.movePointRight(scale).longValueExact();
            return (value, scope, index, random) -> set(value, advance(start, step, index - 1));
        }
        boolean isMoment = type instanceof MomentType;
        long perDay = Days.MICROS_PER_DAY / unitMicros;
        long usualLow = isMoment ? YEAR_2000 * perDay : isSize ? 1 : 0;
        long span = isMoment ? USUAL_DAYS * perDay : isSize ? LARGEST_SIZE - 1 : usualSpan();
        long low = wishes.minimum != null ? units(wishes.minimum) : usualLow;
        long high = wishes.maximum != null ? units(wishes.maximum) : farthest(low, span);
        if (low > high && wishes.minimum != null) {
            throw invalid.apply("the minimum is above the maximum");
        }
        long least = low > high ? farthest(high, -span) : low;
        return (value, scope, index, random) -> set(value, between(least, high, random));
    }

    /** A value as it was written, which must fit the field. */
    long units(String text) {
        long units;
        try {
            if (codec.newRegister() instanceof MomentRegister moment) {
                byte[] bytes = text.getBytes(UTF_8);
                moment.copyText(bytes, 0, bytes.length);
                units = Math.floorDiv(moment.instant(), unitMicros);
            } else {
                units = number(text).movePointRight(scale).longValueExact();
            }
        } catch (DmlException | ArithmeticException unsuitable) {
            throw misfit(text);
        }
        if (!fits(units)) {
            throw misfit(text);
        }
        return units;
    }

    private RuntimeException misfit(String text) {
        return invalid.apply(Literals.quote(text) + " does not fit " + type);
    }

    private BigDecimal number(String text) {
        DecimalRegister number = new DecimalRegister();
        byte[] bytes = text.getBytes(UTF_8);
        number.copyText(bytes, 0, bytes.length);
        if (!number.tryParse()) {
            throw misfit(text);
        }
        return number.toBigDecimal();
    }

    /** The type's own, or if that is free, as many places as the options have. */
    private int scale() {
        if (type instanceof DecimalType decimal && decimal.scale() != DecimalType.FREE) {
            return decimal.scale();
        }
        if (type instanceof MomentType || type instanceof IntegerType) {
            return 0;
        }
        int places = type instanceof RealType ? USUAL_REAL_SCALE : 0;
        for (String text : Arrays.asList(wishes.start, wishes.minimum, wishes.maximum)) {
            places = text == null ? places : Math.max(places, number(text).scale());
        }
        return places;
    }

    /** A field of fixed size is used in full, and one whose size is yet to be computed is sure of one digit only. */
    private long usualSpan() {
        Extent extent = Types.textExtent(type);
        int digits = extent != null && extent.kind() == Extent.Kind.COMPUTED
                ? 1
                : codec.fixedSize() > 0 && !(type instanceof RealType) ? MOST_DIGITS : USUAL_DIGITS + scale;
        return BigInteger.TEN.pow(Math.min(MOST_DIGITS, digits)).longValueExact() - 1;
    }

    /** The value that fits and is furthest from one that does, going at most that far. */
    private long farthest(long from, long distance) {
        long reached = from;
        for (long left = Math.abs(distance), step = Long.highestOneBit(left); step > 0; step >>= 1) {
            long next = reached + Long.signum(distance) * step;
            if (step <= left && next > reached == distance > 0 && fits(next)) {
                reached = next;
                left -= step;
            }
        }
        return reached;
    }

    private boolean fits(long units) {
        if (type instanceof IntegerType integer) {
            return units >= integer.minimum() && units <= integer.maximum();
        }
        try {
            Register value = codec.newRegister();
            set(value, units);
            ByteSink bytes = new ByteSink(0);
            if (!codec.hasFormulas()) {
                codec.writeBytes(value, bytes);
            }
            return codec.isValid(value)
                    && (!(type instanceof DecimalType decimal)
                            || bytes.size - decimal.extent().delimiter().length <= decimal.maximumLength());
        } catch (DmlException tooWide) {
            return false;
        }
    }

    private void set(Register value, long units) {
        if (value instanceof DecimalRegister decimal) {
            decimal.set(units, scale);
        } else if (value instanceof IntegerRegister integer) {
            if (!fits(units)) {
                throw new DmlException(units + " does not fit " + type);
            }
            integer.set(units);
        } else if (value instanceof MomentRegister moment) {
            moment.set(advance(0, unitMicros, units), 0);
        } else {
            ((RealRegister) value).set((double) units / Math.pow(10, scale));
        }
    }

    private static long advance(long start, long step, long steps) {
        try {
            return Math.addExact(start, Math.multiplyExact(step, steps));
        } catch (ArithmeticException overflow) {
            throw new DmlException("the sequence has passed the largest number that can be generated");
        }
    }

    private static long between(long low, long high, SplittableRandom random) {
        if (high < Long.MAX_VALUE) {
            return random.nextLong(low, high + 1);
        }
        return low > Long.MIN_VALUE ? random.nextLong(low - 1, high) + 1 : random.nextLong();
    }
}
