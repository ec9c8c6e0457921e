package headwater.dml.function;

import headwater.dml.type.Encoding;
import headwater.dml.value.TextRegister;

/** What one call last split. A Normalize asks for the same pieces once for each of them. */
public final class LastSplit implements CallState {
    /** A copy, which the pieces view. */
    final TextRegister text = new TextRegister(Encoding.UTF_8);

    private final TextRegister separator = new TextRegister(Encoding.UTF_8);
    private boolean isDone;

    /** Returns false if the pieces are still those of the call before. */
    boolean begin(TextRegister newText, TextRegister newSeparator) {
        if (isDone && Utf8.areSame(text, newText) && Utf8.areSame(separator, newSeparator)) {
            return false;
        }
        isDone = false;
        separator.copyFrom(newSeparator);
        text.copyFrom(newText);
        return true;
    }

    void end() {
        isDone = true;
    }
}
