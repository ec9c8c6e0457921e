package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.csv.CsvSample;
import headwater.components.csv.CsvSample.Cell;
import headwater.components.csv.CsvSample.Row;
import headwater.components.values.FieldNames;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvSampleTest {
    @Test
    void cellsLoseTheirQuotesAndSayThatTheyHadThem() {
        List<Row> rows = split("\uFEFF\"a,b\",c\r\n,\r\n\"5\"\" é\ny\",\"C:\\\"\r\n\"\",5\" nail", true);
        assertThat(rows)
                .containsExactly(
                        new Row(1, List.of(new Cell("a,b", true), new Cell("c", false)), null),
                        new Row(3, List.of(new Cell("5\" é\ny", true), new Cell("C:\\", true)), null),
                        new Row(5, List.of(new Cell("", true), new Cell("5\" nail", false)), null));
    }

    @Test
    void aRowThatTheSampleCutsIsLeftOut() {
        assertThat(split("a\nb", false)).hasSize(1);
        assertThat(split("a\n\"b\n", false)).hasSize(1);
        assertThat(split("a\nb\n", false)).hasSize(2);
    }

    @Test
    void brokenQuotingIsAFault() {
        assertThat(split("a,\"b\"c\n\"d", true))
                .extracting(Row::fault)
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("column 2 goes on"),
                        fault -> assertThat(fault).contains("column 1 is never closed"));
    }

    @Test
    void everyTitleGetsAKeyOfItsOwn() {
        assertThat(FieldNames.keys(List.of(" Prix (été)", "", "a", "A", "a_2", "2024")))
                .containsExactly("prix_ete", "column_2", "a", "a_3", "a_2", "2024");
    }

    private static List<Row> split(String text, boolean isWholeFile) {
        return CsvSample.split(text.getBytes(UTF_8), ',', isWholeFile);
    }
}
