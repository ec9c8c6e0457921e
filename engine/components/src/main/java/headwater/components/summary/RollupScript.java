package headwater.components.summary;

import headwater.components.shared.Groups;
import headwater.components.shared.Rejected;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.List;

/** The steps of a Rollup. */
public final class RollupScript {
    public static final String OUTPUT_WITHOUT_INPUT = "output_without_input";

    private final Summarizing work;
    private boolean hadGroups;

    private RollupScript(Summarizing work) {
        this.work = work;
    }

    public static void write(Summary summary, Plan plan) {
        RollupScript rollup = new RollupScript(new Summarizing(summary, plan));
        if (summary.cache() != null) {
            IncrementalRollup.write(rollup.work, () -> rollup.hadGroups = true);
        } else if (summary.sortedInput()) {
            WholeGroups.write(rollup.work, rollup::sorted);
        } else {
            HashedRollup.write(rollup.work, () -> rollup.hadGroups = true);
        }
        if (summary.isNested()) {
            plan.script().then(context -> rollup.work.newSummarizer(context).emitTotal(context.output("out")));
        }
        if (summary.program().has(OUTPUT_WITHOUT_INPUT)) {
            plan.script().then(rollup::outputWithoutInput);
        }
    }

    private AdjacentGroups sorted(Summarizer summarizer, Groups groups, Context context) {
        Output out = context.output("out");
        return new SortedRollup(summarizer, groups, summarizer.inputSelect) {
            @Override
            void ended() {
                if (!hadGroups) {
                    hadGroups = true;
                }
                summarizer.emit(group, 0, out);
            }
        };
    }

    private void outputWithoutInput(Context context) {
        if (!hadGroups) {
            try {
                work.logic
                        .call(work.logic.instance(), OUTPUT_WITHOUT_INPUT)
                        .emit(context.output("out").buffer());
            } catch (Rejected rejected) {
                throw new JobFailure(rejected.cause(), List.of());
            }
        }
    }
}
