package headwater.cli.command;

/** How a command ended. */
public enum Status {
    OK(0),
    /** The run or evaluation failed. */
    FAILED(1),
    /** Wrong usage, or an invalid graph or DML: nothing ran. */
    REFUSED(2);

    private final int code;

    Status(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
