package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Routine;
import headwater.dml.program.Truth;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.Cause;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A DML function as components call it: an error or a NULL result throws {@link Rejected}. */
public final class Call {
    /** With many short calls of a loop, the JIT compiles it early and only once. */
    private static final int STRIDE = 128;

    private final Routine routine;
    private final String parameter;
    private final String function;
    private final boolean stateless;
    private final Function<Path, String> names;
    private @Nullable Shown shown;
    private boolean failsOnNull;

    private record Shown(Log log, RecordLayout layout) {}

    Call(Routine routine, String parameter, String function, boolean stateless, Function<Path, String> names) {
        this.names = names;
        this.routine = routine;
        this.parameter = parameter;
        this.function = function;
        this.stateless = stateless;
    }

    public boolean isStateless() {
        return stateless;
    }

    /** Has its results logged as temporary records. */
    void showResults(Log log, RecordLayout layout) {
        shown = new Shown(log, layout);
    }

    /** Makes a NULL result fail the job, whatever the reject threshold. */
    public Call failingOnNull() {
        failsOnNull = true;
        return this;
    }

    /** Sets an argument. */
    public Call with(int argument, RecordBuffer records, int record) {
        routine.view(argument, records, record);
        return this;
    }

    /** An argument's register, to be filled. */
    public Register argument(int index) {
        return routine.argument(index);
    }

    public void withNull(int argument) {
        routine.argument(argument).setNull();
    }

    public boolean isTrue() {
        Truth truth = truth();
        if (truth == Truth.NULL) {
            throw new Rejected(gaveNull());
        }
        return truth == Truth.TRUE;
    }

    /** For a caller that treats NULL in its own way. */
    public Truth truth() {
        try {
            return routine.test();
        } catch (DmlException error) {
            throw rejected(error);
        }
    }

    public Register value() {
        Register value = run();
        if (value.isNull) {
            throw new Rejected(gaveNull());
        }
        return value;
    }

    /** For a call whose result does not matter. */
    public Register run() {
        try {
            Register value = routine.call();
            if (shown != null && !value.isNull) {
                RecordBuffer record = new RecordBuffer(shown.layout().slots(), 0);
                shown.layout().append(value, record);
                show(shown, record);
            }
            return value;
        } catch (DmlException error) {
            throw rejected(error);
        }
    }

    /** Adds the resulting record to the buffer. */
    public void emit(RecordBuffer out) {
        if (!emitUnlessNull(out)) {
            throw new Rejected(gaveNull());
        }
    }

    /** For a caller that treats NULL in its own way. */
    public boolean emitUnlessNull(RecordBuffer out) {
        try {
            boolean emitted = routine.emit(out);
            if (shown != null && emitted) {
                show(shown, out);
            }
            return emitted;
        } catch (DmlException error) {
            throw rejected(error);
        }
    }

    public boolean canEmitEach() {
        return shown == null && routine.canEmitEach();
    }

    /** Adds a record for each from that position on, until one is rejected or the buffer is full. */
    public void emitEach(Batch batch, int from, PooledBuffer out) {
        int to = Math.min(batch.count(), from + Math.min(STRIDE, out.recordsUntilFull()));
        try {
            routine.emitEach(batch.records(), batch.selection(), from, to, out, out.fullSize());
        } catch (DmlException error) {
            throw rejected(error);
        }
    }

    public Cause gaveNull() {
        return new Cause((function.equals(EntryPoint.MAIN) ? parameter : function) + " gave NULL", null, failsOnNull);
    }

    public Rejected rejected(DmlException error) {
        return Rejected.by(error, parameter, names);
    }

    private static void show(Shown shown, RecordBuffer records) {
        shown.log().madeTemporary(() -> shown.layout().describe(records, records.count - 1));
    }
}
