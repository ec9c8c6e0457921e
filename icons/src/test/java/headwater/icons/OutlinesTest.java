package headwater.icons;

import static org.assertj.core.api.Assertions.assertThat;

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
}
