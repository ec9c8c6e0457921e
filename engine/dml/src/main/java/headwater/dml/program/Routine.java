package headwater.dml.program;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.Codec;
import headwater.dml.compile.Code;
import headwater.dml.compile.Frame;
import headwater.dml.compile.Machine;
import headwater.dml.typed.Procedure;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entry point of an instance: set its arguments, then test, call or emit. Each of those throws {@link DmlException}
 * for an error in the DML, after which the routine can be used again.
 */
public final class Routine {
    private final Procedure procedure;
    private final Code code;
    private final Machine machine;
    private final Calls calls;
    private final Register[] arguments;
    private final Codec[] argumentCodecs;
    /** The first argument if it is a record, which saves three dependent reads for each record. */
    private final @Nullable RecordRegister firstRecord;

    private final boolean emitsDirectly;
    private @Nullable Frame caller;
    private @Nullable Frame emitter;
    private @Nullable Register nullResult;
    private @Nullable Codec resultCodec;

    /** Counts the calls of an entry point, through whichever of an instance's routines. */
    static final class Calls {
        private long count;
    }

    Routine(Procedure procedure, Code code, Machine machine, Calls calls) {
        this.calls = calls;
        this.procedure = procedure;
        this.code = code;
        this.machine = machine;
        arguments = new Register[procedure.parameters().size()];
        argumentCodecs = new Codec[arguments.length];
        for (int index = 0; index < arguments.length; index++) {
            argumentCodecs[index] = code.codec(procedure.parameters().get(index).type());
            arguments[index] = argumentCodecs[index].newRegister();
        }
        firstRecord = arguments.length > 0 && arguments[0] instanceof RecordRegister record ? record : null;
        emitsDirectly = code.canEmit(procedure);
    }

    /** The register that the function reads its argument from. The function never changes it. */
    public Register argument(int index) {
        return arguments[index];
    }

    /** Makes an argument view a record of its format, which may be a bare type. */
    public void view(int index, RecordBuffer buffer, int record) {
        if (index == 0 && firstRecord != null) {
            firstRecord.view(buffer, record);
        } else if (arguments[index] instanceof RecordRegister register) {
            register.view(buffer, record);
        } else {
            argumentCodecs[index].viewRecord(arguments[index], buffer, record);
        }
    }

    /** For an entry point that gives a condition or an integer. */
    public Truth test() {
        Register result = run();
        return result == null ? Truth.NULL : ((IntegerRegister) result).value != 0 ? Truth.TRUE : Truth.FALSE;
    }

    /** The value, perhaps NULL. It must not be changed, may be viewing the arguments, and lasts until the next call. */
    public Register call() {
        Register result = run();
        return result != null ? result : nullResult();
    }

    /** Appends the value to a buffer of its format, and returns true; or returns false if it is NULL. */
    public boolean emit(RecordBuffer out) {
        if (!emitsDirectly) {
            return append(out);
        }
        Frame frame = emitter();
        machine.context.invocation = ++calls.count;
        try {
            frame.run(out, out.begin());
        } catch (DmlException failure) {
            out.truncate(out.count);
            throw failure;
        }
        out.commit();
        return true;
    }

    /** Whether it makes a record of a record, and never NULL, which {@link #emitEach} needs. */
    public boolean canEmitEach() {
        return emitsDirectly && firstRecord != null;
    }

    /**
     * Emits for one record after another as the first argument, and stops early once the output has that many bytes.
     * If one fails, the results of those before it have been added.
     *
     * @param selection the record at each position; null if each is at its own
     */
    public void emitEach(
            RecordBuffer in, int @Nullable [] selection, int from, int to, RecordBuffer out, int enoughBytes) {
        Frame frame = emitter();
        RecordRegister argument = Objects.requireNonNull(firstRecord);
        argument.view(in, 0);
        out.begin();
        out.reserveBounds((out.count + to - from) * out.slots + 1);
        try {
            int position = from;
            do {
                argument.moveView((selection == null ? position : selection[position]) * in.slots);
                machine.context.invocation = ++calls.count;
                frame.run(out, out.count * out.slots + 1);
                out.commit();
            } while (++position < to && out.size < enoughBytes);
        } catch (DmlException failure) {
            out.truncate(out.count);
            throw failure;
        }
    }

    private Frame emitter() {
        Frame frame = emitter;
        if (frame == null) {
            frame = machine.emitter(procedure, List.of(arguments));
            emitter = frame;
        }
        return frame;
    }

    private boolean append(RecordBuffer out) {
        Register result = run();
        if (result != null) {
            resultCodec().appendRecord(result, out);
        }
        return result != null;
    }

    private @Nullable Register run() {
        Frame frame = caller;
        if (frame == null) {
            frame = machine.caller(procedure, List.of(arguments));
            caller = frame;
        }
        machine.context.invocation = ++calls.count;
        return frame.run(null, 0);
    }

    private Codec resultCodec() {
        if (resultCodec == null) {
            resultCodec = code.codec(procedure.body().type());
        }
        return resultCodec;
    }

    private Register nullResult() {
        if (nullResult == null) {
            nullResult = resultCodec().newRegister();
            nullResult.setNull();
        }
        return nullResult;
    }
}
