package headwater.dml.function;

import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/** Built-ins that raise errors, or that ask about the run. */
public final class ControlFunctions {
    private ControlFunctions() {}

    @Builtin(value = "Raises an error, which rejects the record.", gives = Builtin.Gives.NEVER)
    @SuppressWarnings("DoNotCallSuggester") // Throwing is what DML calls it for.
    public static Register forceError(TextRegister message) {
        throw new DmlException(Literals.decode(message.data, message.from, message.to, Encoding.UTF_8));
    }

    @Builtin(value = "Stops the job, whatever the reject threshold. It cannot be caught.", gives = Builtin.Gives.NEVER)
    @SuppressWarnings("DoNotCallSuggester") // Throwing is what DML calls it for.
    public static Register forceAbort(TextRegister message) {
        throw DmlException.abort(Literals.decode(message.data, message.from, message.to, Encoding.UTF_8));
    }

    @Builtin(value = "1, 2, 3 and so on, counted for each component and partition.", stateful = true)
    public static long nextInSequence(Context context) {
        return ++context.sequence;
    }

    @Builtin("The number of this partition, from 0.")
    public static long thisPartition(Context context) {
        return context.host.partition();
    }

    @Builtin("How many partitions the component runs in.")
    public static long numberOfPartitions(Context context) {
        return context.host.partitions();
    }

    @Builtin("The name of the component.")
    public static TextRegister thisComponent(TextRegister result, Context context) {
        return result.set(context.host.componentName());
    }

    @Builtin("A new random UUID.")
    public static TextRegister uniqueIdentifier(TextRegister result) {
        return result.set(UUID.randomUUID().toString());
    }

    @Builtin("A random integer from 0 to one less than the bound.")
    public static long random(long bound) {
        if (bound < 1) {
            throw new DmlException("the bound of random must be at least 1, not " + bound);
        }
        return ThreadLocalRandom.current().nextLong(bound);
    }
}
