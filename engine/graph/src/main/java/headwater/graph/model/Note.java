package headwater.graph.model;

/** Text on the canvas, for readers only. */
public record Note(String text, Position position, int width, int height) {

    public Note withText(String newText) {
        return new Note(newText, position, width, height);
    }

    public Note movedTo(Position newPosition) {
        return new Note(text, newPosition, width, height);
    }
}
