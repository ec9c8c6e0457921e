package headwater.app.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FiguresTest {
    @Test
    void aBriefCountNeverRoundsUp() {
        assertThat(LongStream.of(999_999, 1_000_000, 12_399_999, 999_999_999, 4_200_000_000L)
                        .mapToObj(Figures::briefCount))
                .containsExactly("999,999", "1.00 M", "12.3 M", "999 M", "4.20 G");
    }
}
