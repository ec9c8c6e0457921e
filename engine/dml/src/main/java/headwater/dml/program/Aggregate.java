package headwater.dml.program;

import headwater.dml.type.AggregateKind;
import headwater.dml.type.Type;

/**
 * A call of an aggregate function in a template.
 *
 * <p>The argument of {@code count} is an integer that only says whether the value was NULL. That of {@code sum} and
 * {@code product} is an integer, decimal or real, like the result; of {@code avg} a decimal or real, like the result; of
 * {@code stdev} a real; of {@code concatenation} a UTF-8 string. {@code accumulation} gives a vector of its argument's
 * type, and the rest give that type itself.
 */
public record Aggregate(AggregateKind kind, Type argument, Type result, boolean hasCondition) {}
