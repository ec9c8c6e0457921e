package headwater.components.reading;

/** Where a run of bytes that starts with a record can be cut without cutting one. */
public interface Framing {
    /** The last such place at or before {@code end}, or 0. */
    int lastCut(byte[] data, int end);

    /** Whether a line, given without its end, counts as one of a trailer's. */
    default boolean counts(byte[] data, int from, int to) {
        return to > from;
    }

    /** Whether the bytes are text, whose last line gets a line end if it has none. */
    default boolean isText() {
        return true;
    }
}
