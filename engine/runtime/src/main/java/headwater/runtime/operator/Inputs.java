package headwater.runtime.operator;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Is told of the files that a component reads. */
public interface Inputs {
    /** To be called before a file is read. */
    void note(Path file) throws IOException;

    /** Of the files that a wildcard matches now, those to read. */
    default List<Path> select(String reader, Path wildcard, List<Path> matches) throws IOException {
        return matches;
    }
}
