package headwater.icons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class OutlinesTest {
    @Test
    void anUnknownTypeGetsTheFallback() {
        assertThat(Outlines.component("made-by-a-user")).startsWith("M").isEqualTo(Outlines.fallback());
    }

    @Test
    void aKnownTypeHasItsOwnIcon() {
        assertThat(Outlines.component("sort")).startsWith("M").isNotIn(Outlines.fallback(), Outlines.application());
    }

    @Test
    void noTwoIconsAreAlike() throws IOException {
        Properties paths = new Properties();
        try (InputStream resource = Outlines.class.getResourceAsStream("outlines.properties")) {
            paths.load(resource);
        }
        assertThat(paths.values()).hasSizeGreaterThan(50).doesNotHaveDuplicates();
    }
}
