package headwater.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

class JsonTest extends Seeded {
    private static final String ORDER = """
            record
              decimal(",") id;
              string(",") note = NULL;
              record string(",") sku; decimal(",".2) price; end[int] items;
            end""";
    private static final String PAIR = "record decimal(\",\") id; string(\"\\n\") note = \"none\"; end";
    private static final List<String> PIECES = List.of("a", ",", "]", "}", "{[", "\\\"", "\\\\", "\\n", "é", "😀", " ");

    @RepeatedTest(60)
    void linesAndArraysComeBackAsTheyWere(RepetitionInfo repetition) throws IOException {
        Random random = random(repetition);
        List<String> objects = new ArrayList<>();
        for (int count = Trial.pick(random, List.of(0, 1, 150)); count > 0; count--) {
            StringJoiner items = new StringJoiner(",");
            for (int item = random.nextInt(3); item > 0; item--) {
                items.add("{\"sku\":" + text(random) + ",\"price\":" + BigDecimal.valueOf(random.nextLong(), 2) + "}");
            }
            String note = random.nextBoolean() ? "null" : text(random);
            objects.add("{\"id\":" + random.nextLong() + "000.5,\"note\":" + note + ",\"items\":[" + items + "]}");
        }
        String file = Trial.pick(
                random,
                List.of(
                        String.join("\r\n\n", objects),
                        "\uFEFF[" + String.join(",", objects) + "]",
                        "\n[\n  " + String.join("\n,  ", objects).replace("\"items\":", "\n\"items\": ") + "\n]\n\n"));
        String name = random.nextBoolean() ? "in.gz" : "in";
        Trial trial = copy(ORDER).underAnyConditions(random).set("in", "url", name);
        trial.write(name, name.equals("in") ? file.getBytes(UTF_8) : Trial.gzip(file.getBytes(UTF_8)))
                .succeed();
        assertThat(trial.lines("out")).isEqualTo(objects);
    }

    @RepeatedTest(60)
    void damageIsNeverAnInternalError(RepetitionInfo repetition) {
        Random random = random(repetition);
        String object = "{\"id\":1,\"note\":\"a\",\"items\":[{\"sku\":\"b\",\"price\":1}]}";
        StringBuilder file =
                new StringBuilder(random.nextBoolean() ? object + "\n" + object : "[" + object + "," + object + "]");
        int at = random.nextInt(file.length());
        file.replace(at, at + random.nextInt(9), Trial.pick(random, PIECES));
        RunEvent finish = copy(ORDER)
                .underAnyConditions(random)
                .write("in", file.toString())
                .job()
                .run(progress -> {});
        assertThat(finish.failure() == null ? "in line" : finish.failure().message())
                .startsWith("in line");
    }

    @Test
    void keysBindLooselyAndMissingOnesTakeDefaults() {
        Trial trial = copy(PAIR)
                .write("in", "{\"ID\":1e3,\"more\":{\"id\":[2]}}\n{\"Note\":\"x\",\"note\":true,\"id\":\"0.10\"}");
        trial.succeed();
        assertThat(trial.lines("out"))
                .containsExactly("{\"id\":1000,\"note\":\"none\"}", "{\"id\":0.10,\"note\":\"true\"}");
    }

    @Test
    void aBadObjectIsRejectedWithItsLineAndField() {
        String bad = """
                {"id":"x","items":[]}
                {"id":1,"items":[{"sku":"a","price":1.005}]}
                {"id":null,"items":[]}
                {"id":1}
                {"id":1,"id":2,"items":[]}
                {"data":[]}
                {"id":1,"items":{}}
                {"id":1,"items":[]} 2
                {
                """;
        Trial trial = copy(ORDER).set("in", "reject-threshold", "never-abort").write("in", "\n" + bad);
        trial.output("errors", "in.error").output("rejects", "in.reject").succeed();
        assertThat(trial.text("rejects")).isEqualTo(bad);
        assertThat(trial.lines("errors"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("line 2: field id: \"x\" is not a number"),
                        line -> assertThat(line).contains("field items.0.price: \"1.005\" has more decimal places"),
                        line -> assertThat(line).contains("field id: it is null"),
                        line -> assertThat(line).contains("field items: the object lacks it"),
                        line -> assertThat(line).contains("field id: the object gives it twice"),
                        line -> assertThat(line).contains("\"data\", names a field"),
                        line -> assertThat(line).contains("expected an array, not an object"),
                        line -> assertThat(line).contains("another value follows"),
                        line -> assertThat(line).contains("line 10: malformed JSON", "on one line"));
    }

    @Test
    void aBrokenArrayFailsWhateverTheThreshold() {
        Trial trial = copy(PAIR).set("in", "reject-threshold", "never-abort").under(2, 8);
        assertThat(trial.write("in", "[{\"id\":1},\n{\"id\":2}").fail()).contains("line 2", "never closed");
        assertThat(trial.write("in", "[{\"id\":1},").fail()).contains("never closed");
        assertThat(trial.write("in", "[{\"id\":1},]").fail()).contains("after the comma");
        assertThat(trial.write("in", "[{\"id\":1}]\n[{\"id\":2}]").fail()).contains("line 2", "goes on");
        assertThat(trial.write("in", "[\n{\"id\":\"x\"}\n{\"id\":2}]").fail()).contains("line 2: malformed JSON");
    }

    @Test
    void aUnionShowsEachMemberAndAnInvalidNumberFailsTheJob() {
        Trial trial = new Trial(folder).add("out", "write-json", "url", "out");
        trial.reader(
                "in", "record union string(2) text; decimal(2) number; end either; decimal(1) n; end", "out.write");
        trial.write("in", "ab112 ");
        assertThat(trial.fail()).contains("record 2: field n", "not a valid decimal");
        trial.write("in", "ab1").succeed();
        assertThat(trial.text("out")).isEqualTo("{\"either\":{\"text\":\"ab\",\"number\":null},\"n\":1}\n");
    }

    @Test
    void anInvalidDateFailsTheJob() {
        Trial trial = new Trial(folder).add("out", "write-json", "url", "out");
        trial.input(
                "in",
                "record date(\"YYYY-MM-DD\")(\"\\n\") day; end",
                List.of("2024-02-29", "02/01/2024"),
                "out.write");
        assertThat(trial.fail()).contains("record 2: field day: \"02/01/2024\" is not a valid date");
    }

    private Trial copy(String format) {
        return new Trial(folder)
                .add("in", "read-json", "url", "in")
                .format("in.read", format)
                .add("out", "write-json", "url", "out")
                .flow("in.read", "out.write");
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder("\"");
        for (int piece = random.nextInt(5); piece > 0; piece--) {
            text.append(Trial.pick(random, PIECES));
        }
        return text.append('"').toString();
    }
}
