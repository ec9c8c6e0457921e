package headwater.dml.program;

/** One copy of a program's globals and registers, for one thread. */
public final class Instance {
    public Routine routine(String entryPoint) {
        throw new UnsupportedOperationException();
    }

    public Template template(String entryPoint) {
        throw new UnsupportedOperationException();
    }
}
