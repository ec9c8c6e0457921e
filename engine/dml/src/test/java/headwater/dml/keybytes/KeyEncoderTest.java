package headwater.dml.keybytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.Dml;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.codec.RecordWalker;
import headwater.dml.host.Host;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyEncoderTest {
    private final Dml dml = new Dml(Host.NONE);
    private final Random random = new Random(1);

    @Test
    void numbersOrderByValue() {
        Function<String, byte[]> keys = keys("record decimal(\";\") v; end", "{v}");
        for (int trial = 0; trial < 20_000; trial++) {
            BigDecimal first = number();
            BigDecimal second = switch (random.nextInt(3)) {
                case 0 -> number();
                case 1 -> first.add(BigDecimal.valueOf(random.nextInt(3) - 1, random.nextInt(22)));
                default -> first.setScale(first.scale() + random.nextInt(20));
            };
            assertOrder(keys, first.toPlainString() + ";", second.toPlainString() + ";", first.compareTo(second));
        }
    }

    @Test
    void aKeyIsTheSameHoweverItIsSpelled() {
        Function<String, byte[]> keys = keys(
                "record decimal(\";\") n; string(\";\") s; date(\"YYYYMMDD\")(\";\") d; end", "{n descending; s; d}");
        for (int trial = 0; trial < 5000; trial++) {
            long number = random.nextLong() >>> (1 + random.nextInt(63));
            String text = text() + text();
            assertThat(keys.apply(number + ";" + text + ";20240229;"))
                    .isEqualTo(keys.apply("0" + number + ".0;" + text + " ;20240229;"));
        }
    }

    @Test
    void stringsOrderAsIfPaddedWithBlanks() {
        Function<String, byte[]> keys = keys("record string(\";\") v; end", "{v}");
        for (int trial = 0; trial < 20_000; trial++) {
            String stem = text();
            String first = stem + text();
            String second = stem + text();
            assertOrder(
                    keys, first + ";", second + ";", "%-30s".formatted(first).compareTo("%-30s".formatted(second)));
        }
    }

    @Test
    void fieldsOrderInTurnWithNullFirst() {
        String format = "record date(\"DD/MM/YYYY\")(\",\") d = NULL(\"\"); record string(1)[decimal(1)] v; end r; end";
        assertRising(format, "{d; r.v}", ",0", "31/12/1899,0", "31/12/1899,1a", "31/12/1899,2aa", "01/01/1900,0");
        assertRising(format, "{d descending; r}", "01/01/1900,1b", "31/12/1899,1a", "31/12/1899,1b", ",0");
    }

    @Test
    void phonebookAndIndexFollowTheAlphabet() {
        String format = "record string(\";\") v; end";
        assertRising(format, "{v phonebook}", "9;", "A;", "a-b;", "ac;", "a b;", "a;", "B;");
        assertRising(format, "{v index}", "-z;", "9;", "A;", "a-c;", "ab;", "B;");
    }

    @Test
    void keysOfDifferentTypesAgree() {
        List<KeyedFormat> compared = List.of(
                keyed("record big endian integer(1) n; ebcdic string(2) s; end", "{n; s}"),
                keyed("record decimal(\",\") n; string(\";\") s; end", "{n; s}"));
        // In EBCDIC, K is a full stop and @ is a blank.
        assertThat(keys(compared, 0).apply("AK@")).isEqualTo(keys(compared, 1).apply("065.0,.;"));
    }

    private void assertRising(String format, String key, String... records) {
        for (int index = 1; index < records.length; index++) {
            assertOrder(keys(format, key), records[index - 1], records[index], -1);
        }
    }

    private static void assertOrder(Function<String, byte[]> keys, String first, String second, int expected) {
        byte[] one = keys.apply(first);
        byte[] other = keys.apply(second);
        assertThat(Integer.signum(Arrays.compareUnsigned(one, other)))
                .as("%s and %s", first, second)
                .isEqualTo(Integer.signum(expected));
        assertThat(Arrays.mismatch(one, other))
                .as("neither begins the other")
                .isLessThan(Math.min(one.length, other.length));
    }

    private BigDecimal number() {
        BigInteger digits = new BigInteger(random.nextInt(100), random);
        return new BigDecimal(
                random.nextBoolean() ? digits : digits.negate(), random.nextBoolean() ? 0 : random.nextInt(22));
    }

    private String text() {
        return String.join(
                "",
                Stream.generate(() -> List.of(" ", " ", "\0", "\t", "\u001f", "!", "a", "é")
                                .get(random.nextInt(8)))
                        .limit(random.nextInt(7))
                        .toList());
    }

    private KeyedFormat keyed(String format, String key) {
        Type type = dml.format(Source.of(format));
        return new KeyedFormat(type, dml.key(Source.of(key), type));
    }

    private Function<String, byte[]> keys(String format, String key) {
        return keys(List.of(keyed(format, key)), 0);
    }

    private static Function<String, byte[]> keys(List<KeyedFormat> compared, int own) {
        RecordLayout layout = RecordLayout.of(compared.get(own).format());
        KeyEncoder encoder = new KeyEncoder(layout, compared, own, true);
        return text -> {
            byte[] bytes = text.getBytes(UTF_8);
            RecordBuffer records = new RecordBuffer(layout.slots(), bytes.length);
            records.put(bytes, 0, bytes.length);
            layout.newWalker().walk(records.data, 0, bytes.length, RecordWalker.Ending.END, records.bounds, 1);
            ByteSink key = new ByteSink(0);
            encoder.write(records, 0, key);
            return Arrays.copyOf(key.data, key.size);
        };
    }
}
