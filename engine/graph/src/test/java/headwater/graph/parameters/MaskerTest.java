package headwater.graph.parameters;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MaskerTest {
    private final Masker masker = new Masker();

    @Test
    void aSecretThatAMessageHasCutShortIsMasked() {
        masker.add("hunter22é33");
        assertThat(masker.mask("\"x hunter2\"... and v=\"hunt... and \"hunter22\\xC3\"... but hunter"))
                .isEqualTo("\"x ********\"... and v=\"********... and \"********\\xC3\"... but hunter");
    }

    @Test
    void eachLineOfASecretIsMasked() {
        masker.add("{\r\nfirst line\r\nsecond line\n}");
        assertThat(masker.mask("script: {second line}")).isEqualTo("script: {********}");
    }
}
