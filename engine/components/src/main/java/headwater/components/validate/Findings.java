package headwater.components.validate;

import headwater.graph.component.Port;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.function.Supplier;

/** The lines that a checking component writes about what it finds, and how many of them the job survives. */
final class Findings {
    static final Port OUT =
            Port.output("out", "A line for each finding.").optional().format(Port.LINE_FORMAT);

    private final long limit;
    private final String plural;
    private final Plan plan;
    private final Context context;
    private final Output out;
    private long count;

    /** @param plural what is counted, such as {@code differences} */
    Findings(long limit, String plural, Plan plan, Context context) {
        this.plan = plan;
        this.limit = limit;
        this.plural = plural;
        out = context.output("out");
        this.context = context;
    }

    /** @param wording is asked only if someone will read it */
    void add(Supplier<String> wording) {
        if (++count > limit) {
            String excess =
                    limit == 0 ? "" : "\nThat makes " + count + " " + plural + ", and the limit is " + limit + ".";
            throw new JobFailure(wording.get() + excess);
        }
        context.tally(plural, 1);
        if (out.isConnected()) {
            out.addLine(plan.mask(wording.get()));
        }
    }
}
