package headwater.dml.function;

import headwater.dml.text.Place;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import headwater.dml.type.StandardTypes;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Built-ins that raise errors, or that ask about the run. */
public final class ControlFunctions {
    private ControlFunctions() {}

    @Builtin(
            value = "Raises an error, which rejects the record.",
            gives = Builtin.Gives.NEVER,
            example = "force_error(\"no rate\") => ERROR")
    @SuppressWarnings("DoNotCallSuggester") // Throwing is what DML calls it for.
    public static Register forceError(TextRegister message) {
        throw new DmlException(Literals.decode(message.data, message.from, message.to, Encoding.UTF_8));
    }

    @Builtin(
            value = "Stops the job, whatever the reject threshold. It cannot be caught.",
            gives = Builtin.Gives.NEVER,
            example = "is_error(force_abort(\"stop\")) => ERROR")
    @SuppressWarnings("DoNotCallSuggester") // Throwing is what DML calls it for.
    public static Register forceAbort(TextRegister message) {
        throw DmlException.abort(Literals.decode(message.data, message.from, message.to, Encoding.UTF_8));
    }

    @Builtin(
            value = "1, 2, 3 and so on, counted for each component and partition.",
            stateful = true,
            example = "[vector next_in_sequence(), next_in_sequence()] => [vector 1, 2]")
    public static long nextInSequence(Context context) {
        return ++context.sequence;
    }

    @Builtin(
            value = "How many times this partition of the component has called the function that is running, from 1.",
            stateful = true,
            example = "invocation_number() => 1")
    public static long invocationNumber(Context context) {
        return context.invocation;
    }

    @Builtin(
            value = "An error_info_t for the latest error that is_error or the like caught; NULL if there is none.",
            stateful = true,
            type = StandardTypes.ERROR_INFO,
            example = "if (is_error(force_error(\"no rate\"))) last_error().message => \"no rate\"")
    public static @Nullable RecordRegister lastError(RecordRegister result, Context context) {
        DmlException error = context.caught;
        if (error == null) {
            return null;
        }
        Place place = error.place();
        int line = place == null ? 0 : place.line();
        int column = place == null ? 0 : place.column();
        return ErrorInfo.fill(result, context.host.componentName(), 0, "", error.reason(), line, column);
    }

    @Builtin(value = "The number of this partition, from 0.", example = "this_partition() => 0")
    public static long thisPartition(Context context) {
        return context.host.partition();
    }

    @Builtin(value = "How many partitions the component runs in.", example = "number_of_partitions() => 1")
    public static long numberOfPartitions(Context context) {
        return context.host.partitions();
    }

    @Builtin(value = "The name of the component.", example = "this_component() => \"\"")
    public static TextRegister thisComponent(TextRegister result, Context context) {
        return result.set(context.host.componentName());
    }

    @Builtin(value = "The name of the machine.", example = "string_length(this_host_name()) > 0 => 1")
    public static TextRegister thisHostName(TextRegister result) {
        return result.set(HostName.VALUE);
    }

    @Builtin(
            value = "Sends an event to the component's log port, and gives 1.",
            stateful = true,
            example = "write_to_log(\"note\", \"no rate for NZD\") => 1")
    public static long writeToLog(Context context, TextRegister eventType, TextRegister text) {
        context.host.log(eventType.decode(), text.decode());
        return 1;
    }

    @Builtin(value = "A new random UUID.", example = "string_length(unique_identifier()) => 36")
    public static TextRegister uniqueIdentifier(TextRegister result) {
        return result.set(UUID.randomUUID().toString());
    }

    @Builtin(value = "A random integer from 0 to one less than the bound.", example = "random(6) < 6 => 1")
    public static long random(long bound) {
        if (bound < 1) {
            throw new DmlException("the bound of random must be at least 1, not " + bound);
        }
        return ThreadLocalRandom.current().nextLong(bound);
    }
}
