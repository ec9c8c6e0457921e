package headwater.runtime.tracking;

import headwater.dml.program.RuleValue;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What only some events have to say. */
public sealed interface Detail {
    /**
     * The job is held at a breakpoint, before a record that has not yet passed along the flow.
     *
     * @param number the record's, from 1, among those that take the same way between two partitions
     * @param fields as DML literals, by name
     * @param rules what the component that is to take the record will make of it
     * @param trouble why the condition could not be tested on the record; empty if it could
     * @param record the record itself
     */
    record Pause(
            String from,
            String to,
            int partition,
            long number,
            Map<String, String> fields,
            List<Rule> rules,
            String trouble,
            Sample record)
            implements Detail {}

    /**
     * One rule's result.
     *
     * @param parameter the component's, which holds the rule
     * @param target such as {@code out.total}, or the name of a function that gives one value
     */
    record Rule(
            String parameter,
            String target,
            RuleValue.Outcome outcome,
            String text,
            Failure.@Nullable SourceLine source) {}

    /**
     * The records that a preview found, which {@code KeptRecords} reads.
     *
     * @param isPartial whether the inputs were not read to their ends
     */
    record Sample(long count, boolean isPartial, String base64) implements Detail {}

    /**
     * Nothing ran, and the user has to decide.
     *
     * @param options those of the command that would let it go on, such as {@code --restart}
     */
    record Choice(List<String> options) implements Detail {}
}
