package headwater.runtime.aggregate;

import headwater.dml.program.Aggregate;
import headwater.dml.program.Template;
import headwater.dml.type.AggregateKind;
import headwater.dml.type.RealType;
import headwater.dml.type.VectorType;
import headwater.dml.value.Register;
import java.util.List;
import java.util.function.IntConsumer;

/** All the aggregates of one worker's template, over state of {@link #width} bytes for each group. */
public final class Aggregates {
    private final Template template;
    private final Accumulator[] accumulators;
    private final boolean[] conditional;
    private final int[] offsets;
    private final int width;

    public Aggregates(List<Aggregate> aggregates, Template template, Cells cells) {
        this.template = template;
        accumulators = new Accumulator[aggregates.size()];
        conditional = new boolean[aggregates.size()];
        offsets = new int[aggregates.size()];
        int offset = 0;
        for (int index = 0; index < accumulators.length; index++) {
            Aggregate aggregate = aggregates.get(index);
            accumulators[index] = accumulator(aggregate, template.input(index), template.result(index), cells);
            conditional[index] = aggregate.hasCondition();
            offsets[index] = offset;
            offset += accumulators[index].width();
        }
        width = offset;
    }

    public int width() {
        return width;
    }

    /** Whether workers can each take part of a group, and {@link #merge} what they found. */
    public boolean areMergeable() {
        for (Accumulator accumulator : accumulators) {
            if (!(accumulator instanceof Accumulator.Mergeable)) {
                return false;
            }
        }
        return true;
    }

    /** Takes the record that the template has just prepared. */
    public void add(byte[] state, int at, long number) {
        for (int index = 0; index < accumulators.length; index++) {
            if (!conditional[index] || template.qualifies(index)) {
                add(accumulators[index], state, at + offsets[index], number);
            }
        }
    }

    /** The JIT inlines a call only if it meets two kinds at most, so the commonest are called apart. */
    private static void add(Accumulator accumulator, byte[] state, int at, long number) {
        if (accumulator instanceof ExactSum sum) {
            sum.add(state, at, number);
        } else if (accumulator instanceof Count count) {
            count.add(state, at, number);
        } else {
            accumulator.add(state, at, number);
        }
    }

    public void merge(byte[] state, int at, byte[] other, int otherAt) {
        for (int index = 0; index < accumulators.length; index++) {
            ((Accumulator.Mergeable) accumulators[index])
                    .merge(state, at + offsets[index], other, otherAt + offsets[index]);
        }
    }

    /** Gives the place of each of the state's {@link Cells}. It does not go by their addresses. */
    public void cells(byte[] state, int at, IntConsumer found) {
        for (int index = 0; index < accumulators.length; index++) {
            accumulators[index].cells(state, at + offsets[index], found);
        }
    }

    /** Sets the template's results. */
    public void finish(byte[] state, int at) {
        for (int index = 0; index < accumulators.length; index++) {
            accumulators[index].finish(state, at + offsets[index]);
        }
    }

    private static Accumulator accumulator(Aggregate aggregate, Register input, Register result, Cells cells) {
        AggregateKind kind = aggregate.kind();
        boolean real = aggregate.argument() instanceof RealType;
        return switch (kind) {
            case COUNT -> new Count(input, result);
            case SUM -> real ? new RealStatistic(kind, input, result) : new ExactSum(input, result, cells);
            case AVG -> real ? new RealStatistic(kind, input, result) : new ExactAverage(input, result, cells);
            case PRODUCT -> real ? new RealStatistic(kind, input, result) : new ExactProduct(input, result, cells);
            case STDEV -> new RealStatistic(kind, input, result);
            case MIN, MAX, FIRST, LAST -> new Chosen(kind, aggregate.argument(), input, result, cells);
            case PREVIOUS -> new Previous(aggregate.argument(), input, result, cells);
            case CONCATENATION -> new Concatenation(input, result, cells);
            case ACCUMULATION, VECTOR_CONCATENATION ->
                new Accumulation(
                        (VectorType) aggregate.result(), kind != AggregateKind.ACCUMULATION, input, result, cells);
        };
    }
}
