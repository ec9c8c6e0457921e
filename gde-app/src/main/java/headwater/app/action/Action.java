package headwater.app.action;

import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableValue;

/**
 * Something the user can do.
 *
 * @param shortcut as {@code KeyCombination.valueOf} reads it, or empty
 */
public record Action(String text, String shortcut, Reach reach, ObservableBooleanValue enabled, Runnable work) {

    /** Where the keyboard must be for the shortcut to work. */
    public enum Reach {
        WINDOW,
        /** Anywhere but in a text box whose text is no part of a document, such as a search box. */
        DOCUMENT,
        /** Only on the canvas, so that Delete in a text box never deletes a component. */
        CANVAS
    }

    /** One whose shortcut works anywhere. */
    public static Action window(String text, String shortcut, ObservableBooleanValue enabled, Runnable work) {
        return new Action(text, shortcut, Reach.WINDOW, enabled, work);
    }

    /** A condition that fails while it has no value. */
    public static BooleanExpression when(ObservableValue<Boolean> condition) {
        return BooleanExpression.booleanExpression(condition.orElse(false));
    }

    /** The name without the dots that promise a dialog. */
    public String name() {
        return text.replace("…", "");
    }

    public void perform() {
        if (enabled.get()) {
            work.run();
        }
    }
}
