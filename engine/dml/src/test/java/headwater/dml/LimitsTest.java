package headwater.dml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.Host;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Routine;
import headwater.dml.syntax.Lexeme;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Text that is very long must work, and text that is very deep must be refused. */
class LimitsTest {
    private static String numbered(int count, String separator, String pattern) {
        StringJoiner text = new StringJoiner(separator);
        for (int index = 0; index < count; index++) {
            text.add(pattern.replace("#", Integer.toString(index)));
        }
        return text.toString();
    }

    @Test
    void refusesDeepNesting() {
        for (String opening : List.of("(", "-", "!", "f(", "[vector ", "(t)", "if (1) ", "(v[", "begin result :: ")) {
            assertThatThrownBy(() -> Fixtures.evaluate(opening.repeat(50_000) + "1"))
                    .hasMessageContaining("nested too deeply");
        }
        assertThatThrownBy(() -> Fixtures.format("record ".repeat(50_000))).hasMessageContaining("nested too deeply");
        assertThatThrownBy(() -> Fixtures.format("int" + "[1]".repeat(2000))).hasMessageContaining("nested too deeply");
        assertThat(Fixtures.evaluate("(".repeat(1000) + "1" + ")".repeat(1000))).isEqualTo("1");
    }

    @Test
    void refusesATypeThatDoublesAtEachName() {
        StringBuilder text = new StringBuilder("type t0 = int;");
        for (int level = 1; level < 60; level++) {
            text.append("type t")
                    .append(level)
                    .append(" = record t")
                    .append(level - 1)
                    .append(" a, b; end;");
        }
        assertThatThrownBy(() -> Fixtures.format(text.toString())).hasMessageContaining("more than 100000 fields");
    }

    @Test
    void runsLongFlatChains() {
        String start = "begin let n = 2999; let s = \"\"; ";
        assertThat(Fixtures.evaluate(start + "result :: " + numbered(3000, " + ", "n") + "; end"))
                .isEqualTo("8997000");
        assertThat(Fixtures.evaluate(start + "result :: length_of(" + numbered(3000, " + ", "s + 'x'") + "); end"))
                .isEqualTo("3000");
        assertThat(Fixtures.evaluate(start + "result :: " + numbered(3000, " or ", "n == #") + "; end"))
                .isEqualTo("1");
        assertThat(Fixtures.evaluate(start + "result :: " + numbered(3000, " else ", "if (n == #) '#'") + "; end"))
                .isEqualTo("\"2999\"");
        assertThat(Fixtures.evaluate(
                        start + "begin block b " + numbered(3000, " else ", "if (n == #) begin s = '#'; exit b; end")
                                + " s = 'missed'; end block b result :: s; end"))
                .isEqualTo("\"2999\"");
        assertThat(Fixtures.evaluate(
                        start + "result :: vector_sum([vector " + numbered(3000, ", ", "n - #") + "]); end"))
                .isEqualTo("4498500");
    }

    @Test
    void compilesARuleForEachOfThreeThousandFields() {
        Type wide = Fixtures.format("record " + numbered(3000, " ", "decimal(',') f#;") + " end");
        Source transform = Source.of("out :: f(in) = begin " + numbered(3000, " ", "out.f# :: in.f# + #;") + " end;");
        Routine routine = Fixtures.DML
                .parsePackage(transform)
                .check(List.of(EntryPoint.of("f", List.of(wide), wide)))
                .newInstance(RunHost.NONE)
                .routine("f");
        RecordBuffer out = new RecordBuffer(3000, 0);
        routine.view(0, Fixtures.records(wide, "0,".repeat(3000)), 0);
        routine.emit(out);
        assertThat(Fixtures.text(out)).isEqualTo(numbered(3000, "", "#,"));
    }

    /** Swapping and dropping words of valid text must give a value or a message, never a crash. */
    @Test
    void survivesMutatedText() throws IOException {
        Random random = new Random(1);
        List<List<String>> samples = new ArrayList<>();
        for (Path file : Fixtures.files("*.expressions")) {
            for (String line : Files.readAllLines(file)) {
                String text = line.substring(0, Math.max(0, line.indexOf('\t')));
                samples.add(Lexeme.split(text).stream()
                        .map(word -> text.substring(word.offset(), word.offset() + word.length()))
                        .toList());
            }
        }
        samples.removeIf(words -> words.isEmpty() || words.contains("re_index"));
        Dml dml = new Dml(new Host() {
            @Override
            public long stepLimit() {
                return 1000;
            }
        });
        List<String> values = List.of(
                "NULL",
                "[vector]",
                "1e3",
                "2.5",
                "-1",
                "\"\"",
                "[record a 1]",
                "[vector NULL]",
                "today()",
                "now()",
                "E'x'",
                "(void(1))'x'",
                "force_error('x')");
        int evaluated = 0;
        for (int round = 0; round < Integer.getInteger("mutations", 1000); round++) {
            List<String> words = new ArrayList<>(samples.get(random.nextInt(samples.size())));
            List<String> donor = random.nextBoolean() ? values : samples.get(random.nextInt(samples.size()));
            words.set(random.nextInt(words.size()), donor.get(random.nextInt(donor.size())));
            String text = String.join(" ", words);
            try {
                evaluated += dml.evaluate(Source.of(text)).literal().isEmpty() ? 0 : 1;
            } catch (InvalidDmlException | DmlException refused) {
                assertThat(refused.getMessage()).isNotBlank();
            } catch (RuntimeException | LinkageError crash) {
                throw new AssertionError(text, crash);
            }
        }
        assertThat(evaluated).isGreaterThan(100);
    }
}
