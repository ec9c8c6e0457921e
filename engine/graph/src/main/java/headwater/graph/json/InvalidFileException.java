package headwater.graph.json;

import java.nio.file.Path;

/** A file that does not hold what it should. The message is {@code file:line:column: reason}. */
public final class InvalidFileException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Path file;
    private final int line;
    private final int column;
    private final String reason;

    public InvalidFileException(Path file, int line, int column, String reason) {
        super(file + (line == 0 ? "" : ":" + line + ":" + column) + ": " + reason);
        this.file = file;
        this.line = line;
        this.column = column;
        this.reason = reason;
    }

    /** A complaint about the whole file, whose line and column are 0. */
    public InvalidFileException(Path file, String reason) {
        this(file, 0, 0, reason);
    }

    public Path file() {
        return file;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    public String reason() {
        return reason;
    }
}
