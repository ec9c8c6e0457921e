package headwater.dml.host;

import java.nio.file.Path;

/** A lookup of a running graph: its own file, and the template of any others that DML opens. Threads share it. */
public interface LookupSource {
    /** A search of its own file, for one instance of a program. */
    LookupSearch search(RunHost caller);

    /** A search of another file that is read in the same way. Throws {@link DmlException} if it cannot be. */
    LookupSearch load(Path file, RunHost caller);

    /** A search of no records yet. */
    LookupSearch create(RunHost caller);
}
