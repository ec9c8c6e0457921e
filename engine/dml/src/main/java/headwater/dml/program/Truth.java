package headwater.dml.program;

/** The outcome of a test. */
public enum Truth {
    FALSE,
    TRUE,
    NULL
}
