package headwater.dml.outline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headwater.dml.outline.RecordRow.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutlinesTest {
    static final String FORMAT = """
            // A sale.
            record
              decimal("|".2)   price = 0; // before tax
              date("YYYYMMDD")("|") day = NULL("");
              /* kept */
              string(1) low, high;
              record
                unsigned integer(4)[3] counts;
              end totals;
              if (low == "H") string($SIZE) head;
              else begin int rows; end
              $MORE_FIELDS;
              string("\\n") note;
            end
            """;
    static final String TRANSFORM = """
            out :: reformat(in) =
            begin
              let rate = 2; // doubled
              if (in.a) out.a :: 1; else begin out.a :: 2; end
              out.b :1:   in.b * /* kept */ rate;
              out.(*, form == "string") :: in.*;
            end;
            """;

    private final RecordOutline record = new RecordOutline(FORMAT);
    private final RuleOutline rules = new RuleOutline(new Tokens(TRANSFORM));

    @Test
    void aFormatReadsAsRows() {
        assertThat(record.rows().stream()
                        .map(row -> " ".repeat(row.depth())
                                + Stream.of(Column.values())
                                        .map(column -> record.cell(row, column))
                                        .collect(Collectors.joining("~"))))
                .containsExactly(
                        "price~decimal~\"|\".2~~0~~before tax",
                        "day~date(\"YYYYMMDD\")~\"|\"~~~\"\"~",
                        "low~string~1~~~~",
                        "high~string~1~~~~",
                        "totals~record~~~~~",
                        " counts~unsigned integer~4~3~~~",
                        "if (low == \"H\")~~~~~~",
                        " head~string~$SIZE~~~~",
                        "else~~~~~~",
                        " rows~int~~~~~",
                        "$MORE_FIELDS;~~~~~~",
                        "note~string~\"\\n\"~~~~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            0  # NAME    # cost   # decimal("|".2)   cost = 0; // before tax
            0  # SIZE    # ;      # decimal(";")   price = 0; // before tax
            0  # NULL    # n/a    # decimal("|".2)   price = NULL("n/a"); // before tax
            0  # DEFAULT # ``     # decimal("|".2)   price; // before tax
            0  # COMMENT # ``     # decimal("|".2)   price = 0;
            1  # TYPE    # string # string("|") day = NULL("");
            1  # VECTOR  # 2      # date("YYYYMMDD")("|")[2] day = NULL("");
            11 # COMMENT # free   # string("\\n") note; // free
            """)
    void aCellChangesOnlyItsOwnLine(int row, Column column, String typed, String line) {
        List<String> lines = new ArrayList<>(record.set(record.rows().get(row), column, typed)
                .applyTo(FORMAT)
                .lines()
                .toList());
        lines.removeAll(FORMAT.lines().toList());
        assertThat(lines).containsExactly("  " + line);
    }

    @Test
    void rowsComeGoAndMoveWithTheirComments() {
        RecordRow price = record.rows().get(0);
        String line = "  decimal(\"|\".2)   price = 0; // before tax\n";
        assertThat(record.remove(price).applyTo(FORMAT)).isEqualTo(FORMAT.replace(line, ""));
        assertThat(record.add(price).applyTo(FORMAT))
                .isEqualTo(FORMAT.replace(line, line + "  string(\"|\") field1;\n"));
        assertThat(record.move(price, true).applyTo(FORMAT))
                .isEqualTo(FORMAT.replace(line, "").replace("  /* kept", line + "  /* kept"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1; int x", "\"open", "(1", "1 // c", "/* c", "1, other", "end"})
    void textThatWouldSpillOutOfItsCellIsRefused(String typed) {
        assertThatThrownBy(() -> record.set(record.rows().get(0), Column.DEFAULT, typed))
                .isInstanceOf(RefusedEdit.class);
    }

    @Test
    void rulesAreRowsAndOtherStatementsAreLeftAlone() {
        RuleOutline.Body function = rules.functions().get(0);
        assertThat(function.rows()).extracting(RuleOutline.Row::isRule).containsExactly(false, false, true, true);
        RuleOutline.Row rule = function.rows().get(2);
        assertThat(rules.set(rule, RuleOutline.Column.PRIORITY, "").applyTo(TRANSFORM))
                .isEqualTo(TRANSFORM.replace(":1:", "::"));
        assertThat(rules.add(function, null, List.of(new RuleOutline.Rule("out.c", "in.c")))
                        .applyTo(TRANSFORM))
                .isEqualTo(TRANSFORM.replace("in.*;\n", "in.*;\n  out.c :: in.c;\n"));
        assertThatThrownBy(() -> rules.set(function.rows().get(1), RuleOutline.Column.VALUE, "1"))
                .isInstanceOf(RefusedEdit.class);
    }

    @Test
    void aKeyKeepsItsCommentsAndOtherModifiers() {
        String text = "{ a phonebook; /* why */ b.c descending }";
        KeyOutline key = KeyOutline.of(text).orElseThrow();
        assertThat(key.reverse(0).applyTo(text)).isEqualTo("{ a phonebook descending; /* why */ b.c descending }");
        assertThat(key.reverse(1).applyTo(text)).isEqualTo("{ a phonebook; /* why */ b.c }");
        assertThat(key.move(1, 0).applyTo(text)).isEqualTo("{ b.c descending; /* why */ a phonebook }");
        assertThat(key.remove(1).applyTo(text)).isEqualTo("{ a phonebook; /* why */  }");
        assertThat(key.add("d").applyTo(text)).isEqualTo("{ a phonebook; /* why */ b.c descending; d }");
        assertThat(KeyOutline.of("{$KEY}")).isEmpty();
    }

    @Property(tries = 1500, seed = "3")
    void aCellReadsBackAndNoOtherRowChanges(
            @ForAll @IntRange(max = 11) int index, @ForAll Column column, @ForAll("typing") String typed) {
        RecordRow row = record.rows().get(index);
        RecordOutline after;
        try {
            after = new RecordOutline(record.set(row, column, typed).applyTo(FORMAT));
        } catch (RefusedEdit refused) {
            return;
        }
        assertThat(after.rows())
                .as(after.text())
                .extracting(RecordRow::kind)
                .isEqualTo(record.rows().stream().map(RecordRow::kind).toList());
        assertThat(after.text()).contains("// A sale.\n", "\n  /* kept */\n");
        for (int other = 0; other < record.rows().size(); other++) {
            if (!record.rows().get(other).whole().equals(row.whole())) {
                for (Column each : Column.values()) {
                    assertThat(after.cell(after.rows().get(other), each))
                            .as(after.text())
                            .isEqualTo(record.cell(record.rows().get(other), each));
                }
            }
        }
    }

    @Provide
    Arbitrary<String> typing() {
        return Arbitraries.of(
                        "a", "1", "\"", "\"x\"", ";", ",", "(", ")", "[", "]", "//", "/*", "*/", " ", "\n", "\\", "end",
                        "record", "string", "NULL", "=", "$P", ".")
                .list()
                .ofMaxSize(4)
                .map(parts -> String.join("", parts));
    }
}
