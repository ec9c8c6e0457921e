package headwater.app.run;

import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.FlowCount;
import headwater.runtime.tracking.RunEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The records a second of each component, flow and partition between a job's recent events, oldest first. */
public final class Rates {
    static final Rates NONE = new Rates(0, false);

    private static final int KEPT = 40;

    private final double seconds;

    /** False while the job is paused. */
    private final boolean isTimed;

    private final Map<List<?>, Track> tracks = new HashMap<>();

    private record Track(long records, List<Double> rates) {}

    private Rates(double seconds, boolean isTimed) {
        this.isTimed = isTimed;
        this.seconds = seconds;
    }

    public List<Double> of(String component) {
        return track(List.of(component)).rates();
    }

    public List<Double> of(String component, int partition) {
        return track(List.of(component, partition)).rates();
    }

    public List<Double> of(FlowCount flow) {
        return track(List.of(flow.from(), flow.to())).rates();
    }

    public List<Double> of(FlowCount flow, int partition) {
        return track(List.of(flow.from(), flow.to(), partition)).rates();
    }

    Rates then(RunEvent event) {
        Rates next = new Rates(event.seconds(), !(event.detail() instanceof Detail.Pause));
        for (ComponentProgress component : event.components()) {
            next.note(this, List.of(component.name()), component);
            for (int index = 0; index < component.partitions().size(); index++) {
                next.note(
                        this,
                        List.of(component.name(), index),
                        component.partitions().get(index));
            }
        }
        for (FlowCount flow : event.flows()) {
            next.note(this, List.of(flow.from(), flow.to()), flow.records(), false);
            for (int index = 0;
                    flow.partitions().size() > 1 && index < flow.partitions().size();
                    index++) {
                next.note(
                        this,
                        List.of(flow.from(), flow.to(), index),
                        flow.partitions().get(index),
                        false);
            }
        }
        return next;
    }

    private void note(Rates before, List<?> key, ComponentProgress progress) {
        note(
                before,
                key,
                Math.max(progress.recordsIn(), progress.recordsOut()),
                progress.state() == ComponentProgress.State.RUNNING);
    }

    /** Standing still counts only for what is running. */
    private void note(Rates before, List<?> key, long records, boolean isRunning) {
        Track last = before.track(key);
        List<Double> rates = last.rates();
        // The first event of a resumed job has counts that were made before it began.
        boolean hasMoved = records > last.records() && before.tracks.containsKey(key);
        if (isTimed && seconds > before.seconds && (hasMoved || isRunning)) {
            rates = new ArrayList<>(rates.subList(Math.max(0, rates.size() + 1 - KEPT), rates.size()));
            rates.add((double) (records - last.records()) / (seconds - before.seconds));
        }
        tracks.put(key, new Track(records, rates));
    }

    private Track track(List<?> key) {
        return tracks.getOrDefault(key, new Track(0, List.of()));
    }
}
