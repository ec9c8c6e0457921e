package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.Codec;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the bytes, reading them gives values or a DML error. */
class DamagedDataTest {
    private static final List<String> FIELDS = List.of(
            "string(int) %s;",
            "decimal(\",\".2) %s = NULL(\"\");",
            "packed decimal(5,2) %s;",
            "ebcdic zoned decimal(3) %s;",
            "ibm real(4) %s;",
            "ibm real(8) %s = NULL;",
            "date(int) %s;",
            "unsigned long %s;",
            "datetime(\"YYYYMMDDHH24MI\") %s;",
            "unicode string(2) %s;",
            "short[int] %s;",
            "record end[int] %s;",
            "string(\";\")[decimal(1)] %s;",
            "record char n; string(n) s; if (n > 1) real(4) r; end %s;",
            "union int i; decimal(4) d; end %s;",
            "char[delimiter == \";\"] %s;");

    @Test
    void mutatedRecordsAreReadOrRefused() {
        Random random = new Random(5);
        int read = 0;
        int refused = 0;
        for (int round = 0; round < 60; round++) {
            StringBuilder text = new StringBuilder("record ");
            for (int field = 0; field < 3; field++) {
                text.append(FIELDS.get(random.nextInt(FIELDS.size())).replace("%s", "f" + field));
            }
            RecordLayout layout = RecordLayout.of(Fixtures.format(text + " end"));
            Register zero = layout.newRegister();
            layout.codec().allocate(zero, Codec.Fill.ZEROS);
            ByteSink sound = new ByteSink(0);
            layout.codec().writeBytes(zero, sound);
            for (int mutation = 0; mutation < 50; mutation++) {
                byte[] bytes = Arrays.copyOf(sound.data, Math.max(1, sound.size - random.nextInt(8) / 7));
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
                try {
                    RecordBuffer records = Fixtures.records(layout, bytes);
                    assertThat(layout.describe(records, 0)).startsWith("f0=");
                    read++;
                } catch (DmlException malformed) {
                    refused++;
                } catch (RuntimeException crash) {
                    throw new AssertionError(text + " on " + HexFormat.of().formatHex(bytes), crash);
                }
            }
        }
        assertThat(read).isGreaterThan(300);
        assertThat(refused).isGreaterThan(300);
    }
}
