package headwater.dml.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @Property(seed = "1", tries = 500)
    void findsWhatStringFinds(@ForAll byte[] data, @ForAll byte value) {
        int expected = new String(data, ISO_8859_1).indexOf(value & 0xFF);
        assertThat(Words.indexOf(data, 0, data.length, value)).isEqualTo(expected);
        assertThat(Words.indexOf(data, 0, data.length / 2, value))
                .isEqualTo(expected < data.length / 2 ? expected : -1);
    }

    @Test
    void countsFlaggedBytes() {
        Random random = new Random(2);
        ByteFlags flags = new ByteFlags();
        for (int trial = 0; trial < 300; trial++) {
            byte[] data = new byte[random.nextInt(10_000)];
            random.nextBytes(data);
            int to = random.nextInt(data.length + 1);
            int from = random.nextInt(to + 1);
            byte one = (byte) trial;
            // A long run of flags is what could overflow a count.
            Arrays.fill(data, 0, trial % 3 == 0 ? to : 0, one);
            assertThat(flags.count(data, from, to, one, (byte) 0))
                    .isEqualTo(IntStream.range(from, to)
                            .filter(at -> data[at] == one || data[at] == 0)
                            .count());
        }
    }

    @Test
    void givesABitForEachFlaggedByte() {
        Random random = new Random(3);
        ByteFlags flags = new ByteFlags();
        for (int trial = 0; trial < 200; trial++) {
            byte[] data = new byte[1 + random.nextInt(ByteFlags.STRETCH)];
            random.nextBytes(data);
            int from = random.nextInt(data.length);
            byte one = (byte) trial;
            flags.flag(data, from, data.length, one, (byte) 0);

            long[] spans = Arrays.copyOf(flags.spans(), (data.length - from + ByteFlags.SPAN - 1) / ByteFlags.SPAN);
            assertThat(BitSet.valueOf(spans).stream().map(bit -> from + bit).toArray())
                    .isEqualTo(IntStream.range(from, data.length)
                            .filter(at -> data[at] == one || data[at] == 0)
                            .toArray());
        }
    }

    @Test
    void copiesAndComparesAnyStretch() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            int length = random.nextInt(100);
            byte[] source = new byte[length + random.nextInt(70)];
            byte[] target = new byte[length + random.nextInt(70)];
            random.nextBytes(source);
            int from = random.nextInt(source.length - length + 1);
            int at = random.nextInt(target.length - length + 1);
            Words.copy(source, from, target, at, length);

            assertThat(Arrays.copyOfRange(target, at, at + length))
                    .isEqualTo(Arrays.copyOfRange(source, from, from + length));
            assertThat(Arrays.copyOf(target, at)).isEqualTo(new byte[at]);
            int untouched = Math.min(target.length, at + length + 32);
            assertThat(Arrays.copyOfRange(target, untouched, target.length))
                    .isEqualTo(new byte[target.length - untouched]);
            assertThat(Words.equal(source, from, target, at, length)).isTrue();
            if (length > 0) {
                target[at + random.nextInt(length)]++;
                assertThat(Words.equal(source, from, target, at, length)).isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -8, -1, 61, 64, Integer.MAX_VALUE - 3, Integer.MAX_VALUE})
    void neverReachesOutsideTheArray(int at) {
        byte[] data = new byte[64];
        List<Runnable> uses = List.of(
                () -> Words.get(data, at),
                () -> Words.put(data, at, 1),
                () -> Words.getInt(data, at),
                () -> Words.putInt(data, at, 1),
                () -> Words.packHighBits(data, new long[64], at),
                () -> Words.countHighBits(data, at),
                () -> Words.copy(data, at, data, 0, 4),
                () -> Words.copy(data, 0, data, at, 4));
        uses.forEach(use ->
                assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(use::run));
    }
}
