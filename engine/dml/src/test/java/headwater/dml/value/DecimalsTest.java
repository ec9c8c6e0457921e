package headwater.dml.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.Fixtures;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Routine;
import headwater.dml.text.Source;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class DecimalsTest {
    private static final Type PAIR = Fixtures.format("record decimal('|') a; decimal('|'.2) b; end");
    private static final Map<Routine, BinaryOperator<BigDecimal>> COMPILED = Map.of(
            compiled("a + b"),
            BigDecimal::add,
            compiled("a - b"),
            BigDecimal::subtract,
            compiled("a * b"),
            BigDecimal::multiply,
            compiled("b == 0 ? a : a % b + b"),
            (a, b) -> b.signum() == 0 ? a : a.remainder(b).add(b),
            compiled("a * (1 - b) + b"),
            (a, b) -> a.multiply(BigDecimal.ONE.subtract(b)).add(b),
            compiled("decimal_round(a * b, 3)"),
            (a, b) -> a.multiply(b).setScale(3, RoundingMode.HALF_UP),
            compiled("(a > b) - (a < b)"),
            (a, b) -> BigDecimal.valueOf(a.compareTo(b)));

    private static Routine compiled(String expression) {
        return Fixtures.DML
                .expression(Source.of(expression), PAIR, DecimalType.ANY)
                .newInstance(RunHost.NONE, Long.MAX_VALUE)
                .routine(EntryPoint.MAIN);
    }

    @Provide
    Arbitrary<BigDecimal> decimals() {
        Arbitrary<BigInteger> digits = Arbitraries.oneOf(
                Arbitraries.longs().between(-99_999_999, 99_999_999).map(BigInteger::valueOf),
                Arbitraries.longs().map(BigInteger::valueOf),
                Arbitraries.bigIntegers().between(BigInteger.TEN.pow(25).negate(), BigInteger.TEN.pow(25)));
        return Combinators.combine(digits, Arbitraries.integers().between(0, 20))
                .as(BigDecimal::new);
    }

    @Provide
    Arbitrary<String> nearlyNumbers() {
        Arbitrary<String> digits = Arbitraries.strings().withChars("00159").ofMaxLength(11);
        Arbitrary<String> others = Arbitraries.of("", "", "", ".", ".", "-", "-", "+", " ", "/", ":", "é");
        return Arbitraries.oneOf(
                Arbitraries.strings().withChars("00159..-+ /:é").ofMaxLength(10),
                Combinators.combine(others, digits, others, digits, others).as((a, b, c, d, e) -> a + b + c + d + e));
    }

    private static DecimalRegister text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        DecimalRegister register = new DecimalRegister();
        register.copyText(bytes, 0, bytes.length);
        return register;
    }

    private static DecimalRegister of(BigDecimal value) {
        return text(value.toPlainString());
    }

    @Property(seed = "1", tries = 3000)
    void computesLikeBigDecimal(@ForAll("decimals") BigDecimal left, @ForAll("decimals") BigDecimal right) {
        DecimalRegister result = new DecimalRegister();
        assertThat(Decimals.add(result, of(left), of(right)).toBigDecimal()).isEqualByComparingTo(left.add(right));
        assertThat(Decimals.subtract(result, of(left), of(right)).toBigDecimal())
                .isEqualByComparingTo(left.subtract(right));
        assertThat(Decimals.multiply(result, of(left), of(right)).toBigDecimal())
                .isEqualByComparingTo(left.multiply(right));
        assertThat(Integer.signum(Decimals.compare(of(left), of(right)))).isEqualTo(left.compareTo(right));
        if (right.signum() != 0) {
            assertThat(Decimals.divide(result, of(left), of(right)).toBigDecimal())
                    .isEqualByComparingTo(left.divide(right, new MathContext(34)));
            assertThat(Decimals.remainder(result, of(left), of(right)).toBigDecimal())
                    .isEqualByComparingTo(left.remainder(right));
        }
    }

    @Property(seed = "2", tries = 3000)
    void roundsAndPrintsLikeBigDecimal(@ForAll("decimals") BigDecimal value, @ForAll @IntRange(max = 22) int places) {
        ByteSink out = new ByteSink(0);
        DecimalText.print(Decimals.round(new DecimalRegister(), of(value), places, RoundingMode.HALF_UP), places, out);
        out.put((byte) ' ');
        DecimalText.print(of(value), DecimalType.FREE, out);
        assertThat(new String(out.data, 0, out.size, UTF_8))
                .isEqualTo(value.setScale(places, RoundingMode.HALF_UP).toPlainString() + " "
                        + value.stripTrailingZeros().toPlainString());
    }

    @Property(seed = "4", tries = 3000)
    void dividesAndRoundsAtOnceAsInTurn(
            @ForAll("decimals") BigDecimal left,
            @ForAll("decimals") BigDecimal right,
            @ForAll @IntRange(max = 18) int places) {
        for (BigDecimal divisor : List.of(right, BigDecimal.valueOf(-8), new BigDecimal("0.3"))) {
            if (divisor.signum() != 0) {
                assertThat(Decimals.divideRounded(new DecimalRegister(), of(left), of(divisor), places)
                                .toBigDecimal())
                        .isEqualByComparingTo(
                                left.divide(divisor, new MathContext(34)).setScale(places, RoundingMode.HALF_UP));
            }
        }
    }

    @Property(seed = "5", tries = 3000)
    void compiledArithmeticIsExactWhetherOrNotItFitsWords(
            @ForAll("decimals") BigDecimal left, @ForAll("decimals") BigDecimal right) {
        for (BigDecimal other : List.of(right, right.remainder(BigDecimal.TEN).setScale(2, RoundingMode.DOWN), left)) {
            RecordBuffer record = Fixtures.records(PAIR, left.toPlainString() + "|" + other.toPlainString() + "|");
            COMPILED.forEach((routine, model) -> {
                routine.view(0, record, 0);
                assertThat(((DecimalRegister) routine.call()).toBigDecimal())
                        .isEqualByComparingTo(model.apply(left, other));
            });
        }
    }

    @Property(seed = "3", tries = 10_000)
    void acceptsOnlyNumbers(@ForAll("nearlyNumbers") String text) {
        DecimalRegister register = text(text);
        assertThat(register.tryParse()).isEqualTo(text.matches(" *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+) *"));
        assertThat(DecimalText.usualWholeNumber(register.data, register.from, register.to))
                .isEqualTo(text.matches("0|[1-9][0-9]{0,15}") ? Long.parseLong(text) : -1);
        if (register.tryParse()) {
            assertThat(register.toBigDecimal()).isEqualByComparingTo(new BigDecimal(text.strip()));
        }
    }
}
