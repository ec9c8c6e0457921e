package headwater.app.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private long now;
    private final History<String> history = new History<>("", () -> now);

    @Test
    void typingIsOneStepUntilItPauses() {
        type("a");
        type("b");
        now += TimeUnit.SECONDS.toNanos(2);
        type("c");

        history.undo();
        assertThat(history.get()).isEqualTo("ab");
        history.undo();
        assertThat(history.get()).isEmpty();
        assertThat(history.canUndo().get()).isFalse();
    }

    @Test
    void typingElsewhereIsAnotherStep() {
        type("a");
        history.edit("other field", text -> text + "b");

        history.undo();
        assertThat(history.get()).isEqualTo("a");
    }

    @Test
    void undoSurvivesSavingAndTheMarkFollowsTheValue() {
        type("a");
        history.markSaved("a");
        type("b");
        assertThat(history.modified().get()).isTrue();

        history.undo();
        assertThat(history.get()).isEqualTo("a");
        assertThat(history.modified().get()).isFalse();
        history.undo();
        assertThat(history.get()).isEmpty();
        assertThat(history.modified().get()).isTrue();
    }

    @Test
    void anEditDuringASaveStaysUnsaved() {
        type("a");
        String beingSaved = history.get();
        type("b");
        history.markSaved(beingSaved);

        assertThat(history.modified().get()).isTrue();
    }

    @Test
    void onlyARealEditEndsRedo() {
        type("a");
        history.undo();
        history.edit(text -> text);
        assertThat(history.canRedo().get()).isTrue();

        type("b");
        assertThat(history.canRedo().get()).isFalse();
    }

    private void type(String letter) {
        history.edit("field", text -> text + letter);
    }
}
