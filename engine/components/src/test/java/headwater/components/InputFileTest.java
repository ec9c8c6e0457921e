package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class InputFileTest extends Seeded {
    private static final String PAIR = "record string(\",\") a; string(\"\\n\") b; end";
    private static final String SHOWN = "record string(\"<\") a; string(\">\\n\") b; end";

    /** A format of two fields, and a line of it without its line end. */
    private record Shape(String format, String line) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape(PAIR, "%s,%s"),
            new Shape("record string(\",\") a; string(\"\\r\\n\") b; end", "%s,%s"),
            new Shape("record string(\"|\") a; string(\"|\\n\") b; end", "%s|%s|"),
            new Shape("record string(\"\\t\") a; string(\"\\t\") b; string(1) newline = \"\\n\"; end", "%s\t%s\t"),
            new Shape("record string(\"::\") a; string(\";\") b; string(1) newline = \"\\n\"; end", "%s::%s;"),
            new Shape("record string(\"~\") a; string(\"^~\\r\\n\") b; end", "%s~%s^~"));

    @RepeatedTest(100)
    void aFileAsPeopleSaveItReadsLikeTheCleanOne(RepetitionInfo repetition) throws IOException {
        Random random = random(repetition);
        Shape shape = Trial.pick(random, SHAPES);
        List<String> endings =
                Trial.pick(random, List.of(List.of("\n"), List.of("\r\n"), List.of("\n", "\r\n", "\n\r\n\n")));
        int titles = random.nextInt(3);
        int trailers = random.nextInt(3) / 2;
        boolean damaged = random.nextInt(3) == 0;
        StringBuilder file = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "").append("title\r\n".repeat(titles));
        List<String> expected = new ArrayList<>();
        List<String> places = new ArrayList<>();
        String name = random.nextInt(4) == 0 ? "in.gz" : "in";
        for (int count = Trial.pick(random, List.of(0, 1, 300)); count > 0; count--) {
            if (damaged && random.nextInt(40) == 0) {
                places.add("in: " + name + " line "
                        + (1 + file.chars().filter(c -> c == '\n').count()) + ": too few");
                file.append("short");
            } else {
                String[] fields = {text(random), text(random)};
                expected.add(fields[0] + "<" + fields[1] + ">");
                file.append(shape.line().formatted((Object[]) fields));
            }
            file.append(count == 1 && trailers == 0 && random.nextBoolean() ? "" : Trial.pick(random, endings));
        }
        byte[] bytes = file.append("total\n\n".repeat(trailers)).toString().getBytes(UTF_8);
        Trial trial = show(shape.format())
                .underAnyConditions(random)
                .write(name, name.endsWith(".gz") ? Trial.gzip(bytes) : bytes)
                .set(
                        "in",
                        "url",
                        name,
                        "skip-lines",
                        titles,
                        "skip-trailer-lines",
                        trailers,
                        "reject-threshold",
                        "never-abort")
                .output("rejects", "in.reject")
                .output("errors", "in.error");
        trial.succeed();
        assertThat(trial.lines("out")).isEqualTo(expected);
        assertThat(trial.text("rejects")).isEqualTo("short\n".repeat(places.size()));
        assertThat(trial.lines("errors"))
                .zipSatisfy(places, (error, place) -> assertThat(error).startsWith(place));
    }

    @Test
    void theLastFieldMayHoldTheSeparatorUnlessQuotesSuggestCsv() {
        Trial trial = show(PAIR).write("in", "a,b,c\n5\" nail,x,y\n\"a\",\"b\"\n");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("a<b,c>", "5\" nail<x,y>", "\"a\"<\"b\">");
        assertThat(trial.write("in", "a,b\n\"Doe, Jo\",1\n").fail()).contains("in line 2", "read-csv");
        trial.set("in", "quotes", "literal").succeed();
        assertThat(trial.lines("out")).endsWith("\"Doe< Jo\",1>");
    }

    @Test
    void anEmptyLineIsARecordOnlyWhereItIsAValidOne() {
        Trial trial = new Trial(folder)
                .add("Copy", "replicate")
                .input("in", "record string(\"\\n\") line; end", List.of("1", "", "2"), "Copy.in")
                .output("out", "Copy.out");
        trial.succeed();
        assertThat(trial.text("out")).isEqualTo("1\n\n2\n");
        trial.format("in.read", "record decimal(\"\\n\") n; end").succeed();
        assertThat(trial.text("out")).isEqualTo("1\n2\n");
    }

    @Test
    void filesThatWouldBeMisreadAreNamedForWhatTheyAre() {
        Trial trial = show(PAIR);
        assertThat(trial.write("in", "ab,cd\n".getBytes(UTF_16)).fail()).contains("UTF-16");
        assertThat(trial.write("in", "ab,cd\n".getBytes(UTF_16LE)).fail()).contains("UTF-16");
        assertThat(trial.write("in", "a,b\rc,d\r").fail()).contains("CR only");
        assertThat(trial.write("in", "a\tb\n").fail()).contains("line 1", "\",\" is missing after field a", "\"\\t\"");
        assertThat(trial.format("in.read", SHAPES.get(3).format())
                        .write("in", "a\tb\tc\n")
                        .fail())
                .contains("line 1", "goes on after its last field");
    }

    @Test
    void aDamagedGzipFileFailsTheJob() throws IOException {
        byte[] whole = Trial.gzip("a,b\n".repeat(1000).getBytes(UTF_8));
        Trial trial = show(PAIR).set("in", "url", "in.gz").write("in.gz", Arrays.copyOf(whole, whole.length - 9));
        assertThat(trial.fail()).startsWith("in: cannot read in.gz");
    }

    @Test
    void wildcardsMatchInNameOrderAndLinesCountInEachFile() {
        Trial trial = show(PAIR)
                .set("in", "url", "day*/*.dat", "skip-lines", 1)
                .write("day2/a.dat", "title\n3,c")
                .write("day1/b.dat", "title\n2,b\n")
                .write("day1/a.dat", "title\n1,a\n")
                .write("day1/.hidden.dat", "title\n0,0\n");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("1<a>", "2<b>", "3<c>");
        assertThat(trial.write("day2/b.dat", "title\n4,d\n5\n").fail()).contains("day2/b.dat line 3");
        assertThat(trial.set("in", "url", "none*").fail()).contains("none*", "no file matches");
        trial.set("in", "file-missing", "empty").succeed();
        assertThat(trial.text("out")).isEmpty();
    }

    @Test
    void multiLineFieldsKeepTheirLineEnds() {
        Trial trial = show(PAIR).under(2, 2).set("in", "multi-line", true).write("in", "a\r\nb,c\r\n\r\nd,e");
        assertThat(trial.fail()).contains("field 'a' holds a line end");
        trial.set("out", "multi-line", true).succeed();
        assertThat(trial.text("out")).isEqualTo("a\r\nb<c>\nd<e>\n");
    }

    @Test
    void aDelimitersByteInsideACharacterIsNoDelimiter() {
        // The second byte of ポ is that of |.
        Charset charset = Charset.forName("Shift_JIS");
        String format = "shift_jis record string(\"|\") a; string(\"\\n\") b; end";
        Trial trial = show(format).write("in", "ポポ亜|ソ\n|ポ\n".getBytes(charset));
        trial.add("Again", "input-file", "url", "in")
                .output("copy", "Again.read", format)
                .succeed();
        assertThat(trial.lines("out")).containsExactly("ポポ亜<ソ>", "<ポ>");
        assertThat(trial.file("copy")).hasSameBinaryContentAs(trial.file("in"));
    }

    @Test
    void recordsThatAreNotLinesAreWalkedAndMustBeWhole() {
        Trial trial = show("record string(2) a; string(decimal(1)) b; end")
                .under(2, 2)
                .write("in", "ab3cdefg0");
        trial.succeed();
        assertThat(trial.lines("out")).containsExactly("ab<cde>", "fg<>");
        assertThat(trial.write("in", "ab3cdefg5x").fail()).contains("in record 2", "field b");
    }

    private Trial show(String format) {
        return new Trial(folder)
                .add("Show", "reformat")
                .reader("in", format, "Show.in")
                .output("out", "Show.out", SHOWN);
    }

    private static String text(Random random) {
        return Trial.pick(random, List.of("", "x", "zürich", "two words", "y".repeat(random.nextInt(200))));
    }
}
