package headwater.runtime.debug;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.program.Routine;
import headwater.dml.program.Truth;
import headwater.dml.value.DmlException;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Masker;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Merger;
import headwater.runtime.tracking.Detail;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pauses the job before each record of a flow that meets a condition, or on which the condition fails. */
record Breakpoint(Flow flow, @Nullable Program condition, Pauses pauses, Masker masker) implements Tap {
    @Override
    public void plan(Site site) {
        site.script().merge(List.of(Input.of(IN)), context -> new Gate(site, context));
    }

    /** It stops in a turn of its own, so that the records before have gone on by then. */
    private final class Gate implements Merger {
        private final Site site;
        private final Context context;
        private final @Nullable Routine test;
        private int wanted;
        private int position;
        private boolean isHit;
        private String trouble = "";

        Gate(Site site, Context context) {
            this.site = site;
            this.context = context;
            test = condition == null
                    ? null
                    : condition.newInstance(RunHost.NONE).routine(EntryPoint.MAIN);
        }

        @Override
        public int wanted() {
            int answer = wanted;
            wanted = wanted == PAUSED ? 0 : wanted;
            return answer;
        }

        @Override
        public void accept(int input, Batch batch) {
            position = 0;
            if (passUntilStop(batch, 0)) {
                wanted = PAUSED;
                site.script().repeat(same -> () -> {
                    stop(batch);
                    return passUntilStop(batch, position++);
                });
            }
        }

        @Override
        public void end(int input) {
            wanted = FINISHED;
        }

        /** Sends the records from the first up to the next that stops, and returns whether there is one. */
        private boolean passUntilStop(Batch batch, int first) {
            while (position < batch.count() && !stops(batch.records(), batch.record(position))) {
                position++;
            }
            int[] passed = new int[position - first];
            Arrays.setAll(passed, index -> batch.record(first + index));
            context.output(OUT).pass(batch, passed, passed.length);
            return position < batch.count();
        }

        private boolean stops(RecordBuffer records, int record) {
            if (pauses.isOver()) {
                return false;
            }
            trouble = "";
            try {
                if (test != null) {
                    test.view(0, records, record);
                }
                isHit = test == null || test.test() == Truth.TRUE;
            } catch (DmlException error) {
                trouble = error.reason();
                isHit = true;
            }
            return isHit || pauses.isStepping(Breakpoint.this);
        }

        private void stop(Batch batch) {
            int record = batch.record(position);
            Map<String, String> fields =
                    new LinkedHashMap<>(site.layout().describeFields(batch.records(), record, Integer.MAX_VALUE));
            fields.replaceAll((name, value) -> masker.mask(value));
            Sampler sampler = new Sampler(site.layout().type(), 1, masker);
            sampler.take(batch.select(new int[] {record}));
            Detail.Pause pause = new Detail.Pause(
                    flow.from().toString(),
                    flow.to().toString(),
                    site.partition(),
                    batch.number(position),
                    fields,
                    site.rules().of(batch.records(), record),
                    masker.mask(trouble),
                    sampler.sample());
            try {
                context.waitFor("the breakpoint", () -> {
                    pauses.stopAt(Breakpoint.this, isHit, pause, site.execution());
                    return pause;
                });
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }
    }
}
