package headwater.app;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ViewDataTest extends WindowTest {
    @Test
    void aDatasetIsViewedFilteredAndReadAgainAfterARun() throws IOException {
        open(Samples.CHAIN);
        click(box("Read"));
        push(KeyCode.F3);
        click(find("#data .table-cell", "bob"));
        find("#record .list-cell", "amount: 30");
        enter(find("#data-filter"));
        write("amount > 100");
        push(KeyCode.ENTER);
        find("#data-summary", "2 of 5 records · 36 bytes");

        click(box("Write"));
        find(".trouble", "There is no file data/out.dat yet.");
        push(KeyCode.F5);
        awaitStatus("Finished");
        push(KeyCode.F3);
        find("#data-summary", "5 records · 36 bytes");
    }
}
