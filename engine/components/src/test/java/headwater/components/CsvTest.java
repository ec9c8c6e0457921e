package headwater.components;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class CsvTest extends Seeded {
    private static final String STRINGS = "record string(\",\") a; string(\",\") b; string(\"\\n\") c; end";
    private static final String SALE =
            "record string(\",\") name; decimal(\",\".2) amount; date(\"YYYY-MM-DD\")(\"\\n\") day; end";
    private static final String HEADER = "name,amount,day\n";
    private static final List<String> PIECES = List.of(
            "a", "bc", "longer than a word", ",", ";", "\t", "\"", "\"\"", "\n", "\r\n", " ", "é", "😀", "\\", "=");

    @RepeatedTest(150)
    void anyRowsAreReadAndWrittenAsAnotherLibraryDoes(RepetitionInfo repetition) throws IOException {
        Random random = random(repetition);
        char separator = Trial.pick(random, List.of(',', ';', '\t'));
        String ending = Trial.pick(random, List.of("\n", "\r\n"));
        int quoting = random.nextInt(3);
        StringBuilder file = new StringBuilder("C,extra,a, B ".replace(',', separator)).append(ending);
        for (int row = Trial.pick(random, List.of(0, 1, 200)); row > 0; row--) {
            StringJoiner cells = new StringJoiner("" + separator, "", row > 1 || random.nextBoolean() ? ending : "");
            for (int cell = 0; cell < 4; cell++) {
                String text = text(random);
                boolean isPlain = !text.startsWith("\"") && !text.contains("\n") && text.indexOf(separator) < 0;
                cells.add(isPlain && random.nextInt(2) < quoting ? text : '"' + text.replace("\"", "\"\"") + '"');
            }
            file.append(cells).append(row > 1 && random.nextInt(20) == 0 ? ending : "");
        }
        List<List<String>> expected = new ArrayList<>(List.of(List.of("a", "b", "c")));
        parse(file.toString(), separator).stream()
                .skip(1)
                .filter(row -> !String.join("", row).isEmpty())
                .forEach(row -> expected.add(List.of(row.get(2), row.get(3), row.get(0))));
        String name = random.nextInt(4) == 0 ? "in.gz" : "in";
        Charset charset = Trial.pick(random, List.of(UTF_8, UTF_8, UTF_16));
        String trailer = file.toString().endsWith("\n") && random.nextBoolean() ? "total \"\n\n" : "";
        byte[] bytes = ("title \"\n" + file + trailer).getBytes(charset);
        Trial trial = copy(STRINGS)
                .underAnyConditions(random)
                .write(name, name.endsWith(".gz") ? Trial.gzip(bytes) : bytes)
                .set("in", "url", name, "separator", separator == '\t' ? "tab" : separator, "charset", charset)
                .set("in", "skip-lines", 1, "skip-trailer-lines", trailer.isEmpty() ? 0 : 1)
                .set("out", "spreadsheet-safe", false);
        trial.succeed();
        assertThat(parse(trial.text("out"), ',')).isEqualTo(expected);
    }

    @RepeatedTest(60)
    void damageGivesTheSameOutcomeHoweverTheFileIsCut(RepetitionInfo repetition) {
        Random random = random(repetition);
        StringBuilder file = new StringBuilder("a,b,c\n" + "1,\"x\ny\",\"\"\"\"\n2,5\" nail,\",\"\n".repeat(200));
        for (int change = 0; change < 3; change++) {
            file.insert(6 + random.nextInt(file.length() - 6), Trial.pick(random, PIECES));
        }
        Trial trial = tolerant(STRINGS).write("in", file.toString());
        String whole = outcome(trial.under(1, 1 << 18));
        assertThat(whole).doesNotContain("internal error");
        assertThat(outcome(trial.under(3, Trial.pick(random, List.of(2, 50, 2500)))))
                .isEqualTo(whole);
    }

    @RepeatedTest(30)
    void numbersKeepTheirValueOrAreRejected(RepetitionInfo repetition) {
        Random random = random(repetition);
        String type = Trial.pick(
                random,
                List.of("decimal(\",\".2)", "decimal(30.2)", "packed decimal(29.2)", "ebcdic decimal(\",\".2)"));
        StringBuilder file = new StringBuilder("n\n");
        List<String> expected = new ArrayList<>(List.of("n"));
        for (int row = 0; row < 200; row++) {
            BigDecimal value = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(4));
            String prefix = value.signum() < 0 ? "" : Trial.pick(random, List.of("", "", "+", "00", " "));
            file.append(prefix).append(value.toPlainString()).append('\n');
            if (value.stripTrailingZeros().scale() <= 2) {
                expected.add(value.setScale(2, RoundingMode.UNNECESSARY).toPlainString());
            }
        }
        Trial trial = tolerant("record " + type + " n; end").write("in", file.toString());
        assertThat(Trial.progressOf(trial.succeed(), "in").rejects()).isEqualTo(201 - expected.size());
        assertThat(trial.lines("out")).isEqualTo(expected);
    }

    @Test
    void noRowsReplaceYesterdaysWithAHeader() {
        Trial trial = copy("record decimal(\"\\n\") id; end").write("out", "id\n1\n");
        assertThat(run(trial, "id\n")).isEqualTo("id\n");
        assertThat(run(trial, "")).isEqualTo("id\n");
        assertThat(run(trial.set("in", "header", false, "skip-trailer-lines", 1), "no \"rows\n"))
                .isEqualTo("id\n");
    }

    @Test
    void aByteOrderMarkIsNotData() {
        Trial trial = copy("record string(\",\") a_b; string(\"\\n\") c; end");
        assertThat(run(trial, "\uFEFF\"a,b\",c\n1,2\n")).isEqualTo("a_b,c\n1,2\n");
    }

    @Test
    void aBlockMayEndAtAnyByte() {
        Trial trial = copy("record string(\",\") a; string(\"\\n\") b; end").set("in", "header", false);
        String file = "1,\"x\ny\"\n2,z\n\"5\"\" nail\",\"C:\\\"\r\na,1\r\nb,2\r\n";
        for (int block = 1; block <= file.length(); block++) {
            assertThat(run(trial.under(2, 2 * block), file))
                    .isEqualTo("a,b\n1,\"x\ny\"\n2,z\n\"5\"\" nail\",C:\\\na,1\nb,2\n");
        }
    }

    @Test
    void nullAndEmptyStayApart() {
        String field = "string(\",\") %s = NULL; ";
        Trial trial = copy("record " + field.repeat(4).formatted("a", "b", "c", "d") + "end");
        assertThat(run(trial, "a,b,c,d\n7,\"\",,x\n")).isEqualTo("a,b,c,d\n7,\"\",,x\n");
        trial.format(
                "in.read",
                "record decimal(\",\") a = NULL(\"N/A\"); date(\"YYYYMMDD\") b = NULL(\"\"); int c = NULL; string(2) d; end");
        assertThat(run(trial, "a,b,c,d\nN/A,\"\", ,x\n1.50,20240229,-3,\n"))
                .isEqualTo("a,b,c,d\n,,,x \n1.50,20240229,-3,  \n");
    }

    @Test
    void aBadRowIsRejectedWithItsLineColumnValueAndForm() {
        String bad =
                "b,1,2023-02-29\nc,1.005,2024-01-01\nd,\"1,5\",2024-01-01\ne,,2024-01-01\n\"f\ng\",1\nh,i,1,2024-01-01\n\"j\"k,1,2024-01-01\nl,1E3,2024-01-01\n";
        Trial trial = tolerant(SALE).output("rejects", "in.reject");
        assertThat(run(trial, HEADER + "\"a\nb\", 1 , 2024-02-29 \n,,\n \n" + bad))
                .isEqualTo(HEADER + "\"a\nb\",1.00,2024-02-29\n");
        assertThat(trial.text("rejects")).isEqualTo(bad);
        assertThat(trial.lines("errors"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 6: column day: \"2023-02-29\"", "YYYY-MM-DD"),
                        line -> assertThat(line).contains("line 7: column amount: \"1.005\" has more decimal places"),
                        line -> assertThat(line).contains("line 8", "decimal-mark=,"),
                        line -> assertThat(line).contains("line 9", "is not a number", "NULL(\"\")"),
                        line -> assertThat(line).contains("line 10: the row has 2 columns, but the header has 3"),
                        line -> assertThat(line).contains("line 12: the row has 4 columns"),
                        line -> assertThat(line).contains("line 13: column 1 goes on after its closing quote"),
                        line -> assertThat(line).contains("line 14", "allow_exponent"));
    }

    @Test
    void aQuoteThatSwallowsRowsFailsWhateverTheThreshold() {
        assertThat(tolerant(STRINGS).write("in", "a,b,c\n1,\"2,3\n4,5,6\n").fail())
                .contains("line 2", "never closed");
    }

    @Test
    void aFileInAnotherFormNamesTheSettingThatReadsIt() {
        Trial trial = copy(SALE);
        String rows = HEADER + "é,1,2024-01-01\n";
        assertThat(trial.write("in", rows.replace(',', ';')).fail())
                .contains("line 1", "\"name;amount;day\"", "separator=;");
        assertThat(trial.write("in", "Sales\n\n" + rows.replace(',', '\t')).fail())
                .contains("separator=tab and skip-lines=2");
        assertThat(trial.write("in", rows.getBytes(UTF_16)).fail()).contains("charset=utf-16");
        assertThat(trial.write("in", rows.getBytes(ISO_8859_1)).fail()).contains("line 2: column name", "set charset");
        assertThat(trial.write("in", rows.replace('\n', '\r')).fail()).contains("CR only");
        assertThat(trial.write("in", rows.substring(HEADER.length())).fail()).contains("header=false");
        assertThat(trial.write("in", "name,amount,day,name\n").fail()).contains("columns 1 and 4", "name_2");
        assertThat(trial.set("in", "charset", "latin1")
                        .write("in", "\uFEFF" + rows)
                        .fail())
                .contains("charset=utf-8");
    }

    @Test
    void aValueSpelledAnotherWayIsNeverGuessedAt() {
        Trial trial = copy(SALE);
        for (String amount :
                List.of("NaN", "#DIV/0!", "１２", "−2.25", "(2.25)", "2.25-", "1,234.50", "$12", "1 234", "-", ".")) {
            assertThat(trial.write("in", HEADER + "a,\"" + amount + "\",2024-01-02\n")
                            .fail())
                    .contains("line 2: column amount", amount + "\" is not a number");
        }
        for (String day : List.of("02/01/2024", "2024/01/02", "2 Jan 2024", "45293", "2024-13-01")) {
            assertThat(trial.write("in", HEADER + "a,1," + day).fail())
                    .contains("line 2: column day", day, "YYYY-MM-DD");
        }
    }

    @Test
    void aEuropeanFileIsReadAndWritten() throws IOException {
        Object[] settings = {"separator", ";", "decimal-mark", ",", "charset", "windows-1252"};
        byte[] file = "name;amount;day\n€,é;-1,50;2024-01-01\n".getBytes("windows-1252");
        Trial trial = copy(SALE).set("in", settings).set("out", settings).write("in", file);
        trial.succeed();
        assertThat(trial.file("out")).hasBinaryContent(file);
        assertThat(trial.set("out", "charset", "us-ascii").fail()).contains("record 1", "US-ASCII lacks");
        assertThat(trial.file("out")).hasBinaryContent(file);
        assertThat(trial.set("out", settings)
                        .write("in", "name;amount;day\na;1.234;2024-01-01\n")
                        .fail())
                .contains("\"1.234\"");
    }

    @Test
    void formulasAreDisarmedAndCounted() {
        Trial trial = copy(STRINGS).write("in", "a,b,c\n=1+1,+1 (555) 12-3,\"@a,b\"\n-x,-1.5,a=b\n");
        assertThat(Trial.progressOf(trial.succeed(), "out").tallies()).containsValue(3L);
        assertThat(trial.text("out")).isEqualTo("a,b,c\n'=1+1,+1 (555) 12-3,\"'@a,b\"\n'-x,-1.5,a=b\n");
    }

    @Test
    void subrecordsAreFlattenedAndConditionsHold() {
        Trial trial = copy("""
                record
                  string(1) kind;
                  if (kind == "p") record string(",") name; real(8) height; end person;
                  void(2) raw;
                  string(1) newline = "\\n";
                end""");
        String file = "kind,person.name,person.height,raw\np,ann,1.5,00ff\nq,,,0a0b\n";
        assertThat(run(trial, file)).isEqualTo(file);
        assertThat(trial.write("in", file + "q,bob,,0000\n").fail())
                .contains("line 4: column person.name", "condition");
    }

    @Test
    void eachFileOfAWildcardHasItsOwnHeader() {
        Trial trial = copy(STRINGS)
                .set("in", "url", "day_*")
                .write("day_1", "a,b,c\n1,2,3")
                .write("day_2", "c,b,a\n6,5,4\n");
        trial.succeed();
        assertThat(trial.text("out")).isEqualTo("a,b,c\n1,2,3\n4,5,6\n");
        assertThat(trial.write("day_3", "a,b,c\n\n7\n").fail()).contains("day_3 line 3");
    }

    private Trial copy(String format) {
        return new Trial(folder)
                .add("in", "read-csv", "url", "in")
                .format("in.read", format)
                .add("out", "write-csv", "url", "out")
                .flow("in.read", "out.write");
    }

    private Trial tolerant(String format) {
        return copy(format).set("in", "reject-threshold", "never-abort").output("errors", "in.error");
    }

    private static String run(Trial trial, String file) {
        trial.write("in", file).succeed();
        return trial.text("out");
    }

    private static String outcome(Trial trial) {
        RunEvent finish = trial.job().run(progress -> {});
        return finish.failure() == null
                ? trial.text("out") + trial.text("errors")
                : finish.failure().message();
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        for (int piece = random.nextInt(200) == 0 ? 800 : random.nextInt(4); piece > 0; piece--) {
            text.append(Trial.pick(random, PIECES));
        }
        return text.toString();
    }

    private static List<List<String>> parse(String file, char separator) throws IOException {
        try (CsvReader<CsvRecord> reader =
                CsvReader.builder().fieldSeparator(separator).ofCsvRecord(file)) {
            return reader.stream().map(CsvRecord::getFields).toList();
        }
    }
}
