package headwater.dml.program;

/** Checked DML, ready to run. */
public final class Program {}
