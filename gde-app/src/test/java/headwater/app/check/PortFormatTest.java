package headwater.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.Dml;
import headwater.dml.host.Host;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class PortFormatTest {
    @Test
    void theFieldsOfSeveralFormatsMakeOneLine() throws InvalidDmlException {
        PortFormat orders = format("record decimal(\",\") id; decimal(\"\\n\") amount; end");
        PortFormat customers = format("record decimal(\",\") id; string(\"\\n\") region; end");
        assertThat(orders.dmlWithFieldsOf(List.of(orders, customers))).isEqualTo("""
                record
                  decimal(",") id;
                  string(",") region;
                  decimal("\\n") amount;
                end""");
    }

    private static PortFormat format(String text) throws InvalidDmlException {
        return new PortFormat(null, new Dml(Host.NONE).format(Source.of(text)));
    }
}
