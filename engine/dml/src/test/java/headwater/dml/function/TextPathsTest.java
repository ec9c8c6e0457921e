package headwater.dml.function;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.type.Encoding;
import headwater.dml.value.DmlException;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The functions that work on UTF-8 bytes, against those of {@code String}. */
class TextPathsTest {
    private static final List<String> CHARACTERS =
            List.of(" ", "\t", "a", "b", "Z", "é", "ß", "Σ", "İ", "ΐ", "ж", "東", "ﬃ", "𐐨");

    private final Random random = new Random(1);
    private final TextRegister result = new TextRegister(Encoding.UTF_8);

    @Test
    void countsCutsAndChangesCaseAsStringDoes() {
        for (int trial = 0; trial < 5000; trial++) {
            String text = anyText();
            int[] codes = text.codePoints().toArray();
            int skipped = random.nextInt(codes.length + 1);
            assertThat(StringFunctions.stringLength(of(text))).isEqualTo(codes.length);
            assertThat(StringFunctions.stringSubstring(result, of(text), skipped + 1, 3)
                            .decode())
                    .isEqualTo(new String(codes, skipped, Math.min(3, codes.length - skipped)));
            assertThat(StringFunctions.stringUpcase(result, of(text)).decode())
                    .isEqualTo(text.toUpperCase(Locale.ROOT));
            assertThat(StringFunctions.stringDowncase(result, of(text)).decode())
                    .isEqualTo(text.toLowerCase(Locale.ROOT));
        }
    }

    @Test
    void matchesAndSplitsAsStringDoes() {
        Regex regex = new Regex();
        LastSplit last = new LastSplit();
        VectorRegister pieces = new VectorRegister(() -> new TextRegister(Encoding.UTF_8));
        String text = "";
        for (int trial = 0; trial < 5000; trial++) {
            text = random.nextBoolean() ? anyText() : text;
            assertThat(RegexFunctions.reMatchReplaceAll(result, regex, of(text), of("([aé𐐨])(.)"), of("$2ж$1"))
                            .decode())
                    .isEqualTo(text.replaceAll("([aé𐐨])(.)", "$2ж$1"));
            String separator = random.nextBoolean() ? "a" : "é";
            SearchFunctions.stringSplitNoEmpty(pieces, last, of(text), of(separator));
            assertThat(IntStream.range(0, pieces.length())
                            .mapToObj(index -> ((TextRegister) pieces.element(index)).decode()))
                    .isEqualTo(Stream.of(text.split(separator, -1))
                            .filter(piece -> !piece.isEmpty())
                            .toList());
        }
    }

    @Test
    void shortTextsCompareAsIfPaddedWithBlanks() {
        for (int trial = 0; trial < 5000; trial++) {
            byte[][] padded = new byte[2][64];
            TextRegister[] texts = new TextRegister[2];
            for (int side = 0; side < 2; side++) {
                texts[side] = of(" \ta é  b   ".substring(random.nextInt(3), 3 + random.nextInt(9)));
                Arrays.fill(padded[side], (byte) ' ');
                System.arraycopy(texts[side].data, 0, padded[side], 0, texts[side].length());
            }
            assertThat(Integer.signum(texts[0].compareText(texts[1])))
                    .isEqualTo(Integer.signum(Arrays.compareUnsigned(padded[0], padded[1])));
        }
    }

    @Test
    void refusesWhatTheDecoderRefuses() {
        int[] edges = {0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5};
        for (int trial = 0; trial < 20_000; trial++) {
            byte[] bytes = new byte[1 + random.nextInt(4)];
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) edges[random.nextInt(edges.length)];
            }
            result.copyText(bytes, 0, bytes.length);
            try {
                assertThat(Utf8.length(of(UTF_8.newDecoder()
                                .decode(ByteBuffer.wrap(bytes))
                                .toString())))
                        .isEqualTo(new String(bytes, UTF_8).codePoints().count());
            } catch (CharacterCodingException illegal) {
                assertThatThrownBy(() -> Utf8.length(result)).isInstanceOf(DmlException.class);
            }
        }
    }

    private String anyText() {
        return String.join(
                "",
                Stream.generate(() -> CHARACTERS.get(random.nextInt(CHARACTERS.size())))
                        .limit(random.nextInt(12))
                        .toList());
    }

    private static TextRegister of(String text) {
        return new TextRegister(Encoding.UTF_8).set(text);
    }
}
