package headwater.dml.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class DecimalsTest {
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
        return Arbitraries.strings().withChars("00159..-+ /:é").ofMaxLength(10);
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

    @Property(seed = "3", tries = 3000)
    void acceptsOnlyNumbers(@ForAll("nearlyNumbers") String text) {
        DecimalRegister register = text(text);
        assertThat(register.tryParse()).isEqualTo(text.matches(" *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+) *"));
        if (register.tryParse()) {
            assertThat(register.toBigDecimal()).isEqualByComparingTo(new BigDecimal(text.strip()));
        }
    }
}
