package headwater.runtime.debug;

import headwater.dml.Dml;
import headwater.dml.host.Host;
import headwater.dml.program.Program;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.recovery.JobFiles;
import headwater.runtime.recovery.JobRefusal;
import headwater.runtime.recovery.JobState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The watchers and breakpoints of one run. */
public final class Debugger {
    public final Pauses pauses = new Pauses();

    private final Marks marks;
    private final JobFiles job;
    private final IdentityHashMap<ResolvedFlow, List<Tap>> taps = new IdentityHashMap<>();
    private final List<Watcher> watchers = new ArrayList<>();

    /** Marks on flows that are not in the run are left out. Throws {@link JobRefusal} for a condition that is wrong. */
    public Debugger(Marks marks, ResolvedGraph graph, JobFiles job) {
        this.marks = marks;
        this.job = job;
        for (ResolvedFlow flow : graph.flows()) {
            List<Flow> names = new ArrayList<>(List.of(flow.written()));
            names.addAll(flow.aliases());
            List<Tap> own = new ArrayList<>();
            for (Flow name : names) {
                String condition = marks.breakpoints().get(name);
                if (condition != null) {
                    own.add(new Breakpoint(name, check(condition, flow, graph.masker()), pauses, graph.masker()));
                }
                if (marks.watchers().contains(name)) {
                    watchers.add(new Watcher(job, name, graph.masker()));
                    own.add(watchers.get(watchers.size() - 1));
                }
            }
            taps.put(flow, own);
        }
    }

    public List<Tap> tapsOn(ResolvedFlow flow) {
        return taps.getOrDefault(flow, List.of());
    }

    /** Closes the watchers' files, and returns what the user should know about them. */
    public List<String> finish() {
        List<String> messages = new ArrayList<>();
        try {
            for (Watcher watcher : watchers) {
                watcher.close();
                Optional.ofNullable(watcher.shortfall()).ifPresent(messages::add);
            }
            Watcher.keepOnly(job, marks.watchers());
        } catch (IOException problem) {
            messages.add("cannot keep the watchers' records: " + JobState.describe(problem));
        }
        return messages;
    }

    private static @Nullable Program check(String condition, ResolvedFlow flow, Masker masker) {
        try {
            return condition.isBlank() ? null : new Dml(Host.NONE).condition(Source.of(condition), flow.format());
        } catch (InvalidDmlException invalid) {
            throw new JobRefusal(masker.mask("the breakpoint on " + flow.written() + ": " + invalid.getMessage()));
        }
    }
}
