package headwater.project.importing.foreign;

/** Says why a file cannot be imported at all. */
public final class Unreadable extends RuntimeException {

    private static final long serialVersionUID = 1;

    public Unreadable(String reason) {
        super(reason, null, false, false);
    }

    /** For a fault at an offset of a text. */
    public static Unreadable at(String text, int offset, String reason) {
        long line = 1
                + text.chars()
                        .limit(offset)
                        .filter(character -> character == '\n')
                        .count();
        return new Unreadable("line " + line + ": " + reason);
    }
}
