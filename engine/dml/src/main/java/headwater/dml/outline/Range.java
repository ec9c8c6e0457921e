package headwater.dml.outline;

/** Offsets in a text: the first that is inside, and the first that is past. An empty one marks where a part would go. */
public record Range(int from, int to) {

    public static Range at(int offset) {
        return new Range(offset, offset);
    }

    public boolean isEmpty() {
        return from == to;
    }

    /** Its end counts as inside, as it does for a caret. */
    public boolean touches(int offset) {
        return from <= offset && offset <= to;
    }

    public String in(String text) {
        return text.substring(from, to);
    }
}
