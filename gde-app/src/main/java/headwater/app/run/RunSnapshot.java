package headwater.app.run;

import headwater.app.theme.Figures;
import headwater.graph.model.Flow;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A job's latest event, indexed for drawing.
 *
 * @param rates how fast its parts have been going
 */
public record RunSnapshot(
        RunEvent event,
        Map<String, ComponentProgress> components,
        Map<List<String>, FlowCount> flowsByEnds,
        Rates rates) {

    /** A job that has reported nothing yet. */
    public static final RunSnapshot STARTING = new RunSnapshot(
            new RunEvent(RunEvent.Status.RUNNING, 0, List.of(), List.of(), null), Map.of(), Map.of(), Rates.NONE);

    public RunSnapshot then(RunEvent next) {
        Map<String, ComponentProgress> nextComponents = new LinkedHashMap<>();
        for (ComponentProgress progress : next.components()) {
            nextComponents.put(progress.name(), progress);
        }
        Map<List<String>, FlowCount> nextFlows = new HashMap<>();
        next.flows().forEach(count -> nextFlows.put(List.of(count.from(), count.to()), count));
        return new RunSnapshot(next, nextComponents, nextFlows, rates.then(next));
    }

    /** The end of a job that did not live to report it. */
    public RunSnapshot cutShort(RunEvent.Status status, @Nullable Failure failure) {
        return then(new RunEvent(
                status,
                event.seconds(),
                event.flows(),
                stopped(event.components()),
                failure,
                event.phase(),
                event.messages()));
    }

    private static List<ComponentProgress> stopped(List<ComponentProgress> components) {
        return components.stream()
                .map(last -> last.state() == ComponentProgress.State.DONE
                        ? last
                        : new ComponentProgress(
                                last.name(),
                                ComponentProgress.State.STOPPED,
                                last.recordsIn(),
                                last.recordsOut(),
                                last.rejects(),
                                last.tallies(),
                                last.cpuSeconds(),
                                last.spilledBytes(),
                                last.fraction(),
                                null,
                                stopped(last.partitions())))
                .toList();
    }

    /** The progress of each box. A subgraph has the state of its most eventful part, and the rejects of all. */
    public Map<String, ComponentProgress> byBox(UnaryOperator<String> owner) {
        Map<String, ComponentProgress> boxes = new HashMap<>();
        components.forEach((label, progress) -> boxes.merge(owner.apply(label), progress, RunSnapshot::together));
        return boxes;
    }

    private static ComponentProgress together(ComponentProgress one, ComponentProgress other) {
        ComponentProgress.State state =
                Collections.min(List.of(one.state(), other.state()), Comparator.comparingInt(RunSnapshot::calm));
        return new ComponentProgress(
                one.name(), state, 0, 0, one.rejects() + other.rejects(), Map.of(), 0, 0, null, null, List.of());
    }

    private static int calm(ComponentProgress.State state) {
        return switch (state) {
            case FAILED -> 0;
            case RUNNING -> 1;
            case STOPPED -> 2;
            case WAITING -> 3;
            case DONE -> 4;
        };
    }

    public @Nullable FlowCount count(Flow flow) {
        return flowsByEnds.get(List.of(flow.from().toString(), flow.to().toString()));
    }

    /** The part of it whose labels start with a subgraph's prefix, under the names that they have in there. */
    public RunSnapshot inside(String prefix) {
        Map<String, ComponentProgress> inner = new HashMap<>();
        components.forEach((label, progress) -> {
            if (label.startsWith(prefix)) {
                inner.put(label.substring(prefix.length()), progress);
            }
        });
        Map<List<String>, FlowCount> flows = new HashMap<>();
        flowsByEnds.forEach((ends, count) -> {
            if (ends.stream().allMatch(end -> end.startsWith(prefix))) {
                flows.put(
                        ends.stream().map(end -> end.substring(prefix.length())).toList(), count);
            }
        });
        return new RunSnapshot(
                new RunEvent(event.status(), event.seconds(), List.of(), List.of(), null), inner, flows, Rates.NONE);
    }

    RunSnapshot withoutRates() {
        return new RunSnapshot(event, components, flowsByEnds, Rates.NONE);
    }

    public Detail.@Nullable Pause pause() {
        return !event.isFinish() && event.detail() instanceof Detail.Pause pause ? pause : null;
    }

    /** Whether the job is now in a phase, or in a part of it such as 2.1. */
    public boolean isRunning(int phase) {
        return !event.isFinish() && (event.phase() + ".").startsWith(phase + ".");
    }

    /** One line for the status bar. */
    public String summary() {
        String state = switch (event.status()) {
            case RUNNING -> components.isEmpty() ? "Starting" : pause() != null ? "Paused" : "Running";
            case OK -> "Finished";
            case FAILED -> "Failed";
            case CANCELLED -> "Stopped";
        };
        long rejects = components.values().stream()
                .mapToLong(ComponentProgress::rejects)
                .sum();
        String phase = event.phase() == null || event.status() == RunEvent.Status.OK
                ? ""
                : (event.isFinish() || pause() != null ? " in phase " : " phase ") + event.phase();
        // Each change of this text lays the window out again, so it has no tenths while the job runs.
        String time = event.isFinish() ? Figures.seconds(event.seconds()) : (long) event.seconds() + " s";
        return state
                + phase
                + (components.isEmpty() ? "" : " · " + time)
                + (rejects == 0 ? "" : " · " + Figures.count(rejects, "reject"));
    }
}
