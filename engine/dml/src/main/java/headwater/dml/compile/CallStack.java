package headwater.dml.compile;

import headwater.dml.function.Context;
import headwater.dml.typed.Procedure;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The frames of one function: one for each depth to which it has called itself. */
final class CallStack {
    private static final int DEEPEST = 10_000;

    private final Machine machine;
    private final Procedure procedure;
    private final List<Frame> frames = new ArrayList<>();
    private int depth;

    CallStack(Machine machine, Procedure procedure) {
        this.machine = machine;
        this.procedure = procedure;
    }

    /** The frame in which to bind the arguments of the next call. */
    Frame next() {
        if (machine.context.callDepth == DEEPEST) {
            throw new DmlException("calls of '" + procedure.name() + "' are nested more than " + DEEPEST + " deep");
        }
        if (depth == frames.size()) {
            frames.add(machine.frame(procedure, Code.Use.CALLED, List.of()));
        }
        return frames.get(depth);
    }

    @Nullable
    Register call(Frame frame) {
        Context context = machine.context;
        context.step();
        depth++;
        context.callDepth++;
        try {
            return frame.run(null, 0);
        } finally {
            depth--;
            context.callDepth--;
        }
    }
}
