package headwater.dml.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WordsTest {
    @Property(seed = "1", tries = 500)
    void findsWhatStringFinds(@ForAll byte[] data, @ForAll byte value) {
        int expected = new String(data, ISO_8859_1).indexOf(value & 0xFF);
        assertThat(Words.indexOf(data, 0, data.length, value)).isEqualTo(expected);
    }
}
