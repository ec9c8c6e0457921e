package headwater.editor;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.dml.outline.Edit;
import headwater.dml.outline.Tokens;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class TextsTest {

    @Property(seed = "1", tries = 300)
    void aDifferenceTurnsOneTextIntoTheOther(
            @ForAll @Chars({'a', 'b', '\n'}) String old, @ForAll @Chars({'a', 'b', '\n'}) String wanted) {
        Edit change = Edit.between(old, wanted);

        assertThat(old.substring(0, change.from()) + change.inserted() + old.substring(change.to()))
                .isEqualTo(wanted);
    }

    @Test
    void aColumnCountsWholeCharactersAndStopsAtTheLineEnd() {
        assertThat(Texts.offset("a\n😀bc\nd", 2, 2)).isEqualTo(4);
        assertThat(Texts.offset("a\nbc\nd", 2, 99)).isEqualTo(4);
        assertThat(Texts.offset("a\nbc", 9, 1)).isEqualTo(4);
    }

    @Test
    void onlyCodeOpensABlock() {
        assertThat(Texts.indentAfter("  begin // why")).isEqualTo("    ");
        assertThat(Texts.indentAfter("  x = 1; // begin")).isEqualTo("  ");
    }

    @Test
    void bracketsInStringsAreNotMatched() {
        assertThat(styled(new Colouring(new Tokens("f(\")\", g(x))"), 2, List.of()), "dml-matching"))
                .containsExactly(1, 11);
    }

    @Test
    void beginMatchesItsEndAcrossARecordValue() {
        assertThat(styled(new Colouring(new Tokens("begin [record a 1] end"), 0, List.of()), "dml-matching"))
                .containsExactly(0, 19);
    }

    @Test
    void aMarkUnderlinesItsWordOrTheLastOne() {
        assertThat(styled(new Colouring(new Tokens("a + bcd + e"), -1, List.of(new Mark(1, 5, "", true))), "dml-error"))
                .containsExactly(4);
        assertThat(styled(new Colouring(new Tokens("a + "), -1, List.of(new Mark(1, 5, "", true))), "dml-error"))
                .containsExactly(2);
    }

    /** Where the runs of the first line that have a style start. */
    private static List<Integer> styled(Colouring colouring, String style) {
        List<Integer> starts = new ArrayList<>();
        int offset = 0;
        for (Colouring.Run run : colouring.lines().get(0)) {
            if (run.styles().contains(style)) {
                starts.add(offset);
            }
            offset += run.length();
        }
        return starts;
    }
}
