package headwater.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds gde infer to its promise: with its format, Read CSV reads every row unchanged. */
class InferredFormatsTest {
    private static final String[] TITLES = {
        "a",
        "A",
        "a b",
        "a_b",
        "a_2",
        " a ",
        "date",
        "date_",
        "NULL",
        "in",
        "1st",
        "Größe",
        "名前",
        "$X",
        "*/",
        "column_2"
    };
    private static final String[][] KINDS = {
        {"1", "-20", "0", "123456789012345678901234567890", ""},
        {"1.50", "-0.25", "2", "3.125"},
        {"7", "007", "+1", "1e5", "-"},
        {"2024-02-29", "1999-12-31", ""},
        {"2024-02-29 23:59:59", "2023-02-29 00:00:00"},
        {"\"a,b\"", "\"say \"\"hi\"\"\"", "\"two\nlines\"", "é", " x ", "\"\"", ""}
    };

    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void writeGraph() throws IOException {
        session = new Session(folder);
        Files.writeString(Files.createDirectories(folder.resolve("mp")).resolve("copy.mp"), """
                {"format": 1,
                 "components": {
                   "In": {"type": "read-csv", "parameters": {"url": "in.csv"}, "formats": {"read": {"file": "in.dml"}}},
                   "Out": {"type": "write-csv",
                           "parameters": {"url": "out.csv", "header": false, "spreadsheet-safe": false}}},
                 "flows": [{"from": "In.read", "to": "Out.write"}]}
                """);
    }

    @Test
    void leadingZerosStayAndALaterRowThatDoesNotFitIsRejected() throws IOException {
        assertThat(copy("zip,n\n01234,1\n90210,2\n")).isEqualTo("01234,1\n90210,2\n");
        assertThat(Files.readString(folder.resolve("in.dml"))).contains("string(\",\") zip;", "decimal(\"\\n\") n;");
        Files.writeString(folder.resolve("in.csv"), "zip,n\n01234,many\n");
        session.run(1, "gde run mp/copy.mp");
        assertThat(session.err).contains("line 2", "many");
    }

    @Test
    void randomTablesComeBackAsTheyWere() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            List<String> titles = new ArrayList<>(List.of("key"));
            List<String[]> kinds = new ArrayList<>();
            for (int column = random.nextInt(7); column >= 0; column--) {
                titles.add(TITLES[random.nextInt(TITLES.length)]);
                kinds.add(KINDS[random.nextInt(KINDS.length)]);
            }
            StringBuilder rows = new StringBuilder();
            for (int row = random.nextInt(4); row >= 0; row--) {
                rows.append(row);
                kinds.forEach(kind -> rows.append(',').append(kind[random.nextInt(kind.length)]));
                rows.append('\n');
            }
            // Where no cell is NULL, an empty string needs no quotes.
            assertThat(copy(String.join(",", titles) + "\n" + rows).replaceAll(",\"\"(?=[,\n])", ","))
                    .as("%s", titles)
                    .isEqualTo(rows.toString().replaceAll(",\"\"(?=[,\n])", ","));
        }
    }

    private String copy(String csv) throws IOException {
        Files.writeString(folder.resolve("in.csv"), csv);
        session.run(0, "gde infer in.csv");
        Files.writeString(folder.resolve("in.dml"), session.out);
        session.run(0, "gde run mp/copy.mp");
        return Files.readString(folder.resolve("out.csv"));
    }
}
