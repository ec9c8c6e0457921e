package headwater.app.document;

/** What new DML starts as, where no component says. */
public final class Skeletons {
    public static final String FORMAT = "record\n  string(\"\\n\") line;\nend";

    private Skeletons() {}
}
