package headwater.dml.program;

import headwater.dml.host.RunHost;
import headwater.dml.type.Type;
import java.util.BitSet;
import java.util.List;

/** Checked DML, which threads can share. Bytecode is generated for a function when it is first called. */
public final class Program {
    public boolean isStateless() {
        throw new UnsupportedOperationException();
    }

    public Type resultType(String entryPoint) {
        throw new UnsupportedOperationException();
    }

    public BitSet slotsRead(String entryPoint, int argument) {
        throw new UnsupportedOperationException();
    }

    public List<Aggregate> aggregates(String entryPoint) {
        throw new UnsupportedOperationException();
    }

    public Instance newInstance(RunHost host) {
        throw new UnsupportedOperationException();
    }
}
