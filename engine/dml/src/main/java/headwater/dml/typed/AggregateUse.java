package headwater.dml.typed;

import headwater.dml.type.AggregateKind;

/** An aggregate in a template, with the variables through which it is fed and read. */
public record AggregateUse(
        AggregateKind kind, boolean hasCondition, Variable input, Variable qualifies, Variable result) {}
