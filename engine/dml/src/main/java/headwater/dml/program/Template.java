package headwater.dml.program;

import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;

/**
 * A function with aggregates, in two halves. For each record, set {@code prepare}'s argument, call it, and feed each
 * aggregate's input to its accumulator. For each output, set every result and {@code finish}'s argument, and emit.
 */
public final class Template {
    private final Routine prepare;
    private final Routine finish;
    private final Register[] inputs;
    private final IntegerRegister[] conditions;
    private final Register[] results;

    Template(Routine prepare, Routine finish, Register[] inputs, IntegerRegister[] conditions, Register[] results) {
        this.prepare = prepare;
        this.finish = finish;
        this.inputs = inputs;
        this.conditions = conditions;
        this.results = results;
    }

    public Routine prepare() {
        return prepare;
    }

    public Routine finish() {
        return finish;
    }

    /**
     * The aggregate's argument for the record last prepared; NULL if the record does not qualify. Where the aggregate
     * computes with it or compares it, a decimal or date has been parsed already, so using it cannot fail.
     */
    public Register input(int aggregate) {
        return inputs[aggregate];
    }

    /** Whether the record last prepared meets the aggregate's condition, if it has one. */
    public boolean qualifies(int aggregate) {
        return conditions[aggregate].value != 0;
    }

    public Register result(int aggregate) {
        return results[aggregate];
    }
}
