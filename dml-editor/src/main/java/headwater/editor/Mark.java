package headwater.editor;

/** A problem to underline: the word at a line and column, both counted from 1 as in the engine's messages. */
public record Mark(int line, int column, String message, boolean isError) {

    public int offsetIn(String text) {
        return Texts.offset(text, line, column);
    }
}
