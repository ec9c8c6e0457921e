package headwater.dml;

import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The definitions of a transform and of the files that it includes. */
public final class DmlPackage {
    public boolean defines(String function) {
        throw new UnsupportedOperationException();
    }

    public Set<String> functionNames() {
        throw new UnsupportedOperationException();
    }

    public Optional<Type> type(String name) {
        throw new UnsupportedOperationException();
    }

    public Program check(List<EntryPoint> entryPoints) {
        throw new UnsupportedOperationException();
    }
}
