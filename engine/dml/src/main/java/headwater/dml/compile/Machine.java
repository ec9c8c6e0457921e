package headwater.dml.compile;

import headwater.dml.function.Context;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Variable;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thread's copy of some code's state: its globals, and a stack of frames for each function. */
public final class Machine {
    public final Context context;

    private final Code code;
    private final Map<Variable, Register> registers = new HashMap<>();
    private final Map<Procedure, CallStack> stacks = new HashMap<>();
    private boolean isInitialised;

    public Machine(Code code, Context context) {
        this.code = code;
        this.context = context;
    }

    /** A frame whose {@code run} gives the procedure's value for whatever the argument registers then hold. */
    public Frame caller(Procedure procedure, List<Register> arguments) {
        return frame(procedure, Code.Use.ENTRY, arguments);
    }

    /** A frame whose {@code run} appends the slots of the procedure's value to a buffer in which a record was begun. */
    public Frame emitter(Procedure procedure, List<Register> arguments) {
        return frame(procedure, Code.Use.EMITTING, arguments);
    }

    /** Calls a procedure, each time with a fresh allowance of steps. Null stands for NULL. */
    public Function<Register[], @Nullable Register> function(Procedure procedure) {
        CallStack stack = stack(procedure);
        return arguments -> {
            context.resetSteps();
            Frame frame = stack.next();
            for (int index = 0; index < arguments.length; index++) {
                frame.bind(index, arguments[index]);
            }
            return stack.call(frame);
        };
    }

    public @Nullable Register call(Procedure procedure, Register... arguments) {
        return function(procedure).apply(arguments);
    }

    Frame frame(Procedure procedure, Code.Use use, List<Register> arguments) {
        if (!isInitialised) {
            // All at once, so that no initialiser sees a global that a function has already changed.
            isInitialised = true;
            try {
                for (Variable global : code.globals()) {
                    register(global);
                }
            } catch (DmlException failure) {
                isInitialised = false;
                throw failure;
            }
        }
        return code.frameClass(procedure, use).newFrame(this, arguments);
    }

    /** The register of a variable that belongs to the whole instance. */
    public Register register(Variable variable) {
        Register register = registers.get(variable);
        if (register == null) {
            register = code.codec(variable.type()).newRegister();
            Procedure initialiser = variable.initialiser();
            if (initialiser != null) {
                Support.assign(register, caller(initialiser, List.of()).run(null, 0));
            }
            registers.put(variable, register);
        }
        return register;
    }

    CallStack stack(Procedure procedure) {
        CallStack stack = stacks.get(procedure);
        if (stack == null) {
            stack = new CallStack(this, procedure);
            stacks.put(procedure, stack);
        }
        return stack;
    }
}
