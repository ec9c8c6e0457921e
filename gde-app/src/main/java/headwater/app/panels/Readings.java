package headwater.app.panels;

import headwater.app.run.RunSnapshot;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.FlowCount;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out the rows of Tracking from a run's latest event. */
final class Readings {
    /** Less than this says nothing of where a job's time goes. */
    private static final double TELLING_SECONDS = 0.1;

    private final RunSnapshot run;
    private final Set<List<String>> opened;
    private final Map<String, List<FlowCount>> inputs;
    private final Map<String, List<FlowCount>> outputs;
    private final Map<TrackingModel.Subject, Reading> readings = new LinkedHashMap<>();

    Readings(RunSnapshot run, Set<List<String>> opened) {
        this.run = run;
        this.opened = opened;
        inputs = run.event().flows().stream().collect(Collectors.groupingBy(flow -> componentOf(flow.to())));
        outputs = run.event().flows().stream().collect(Collectors.groupingBy(flow -> componentOf(flow.from())));
    }

    Map<TrackingModel.Subject, Reading> all() {
        List<ComponentProgress> components = run.event().components();
        Optional<ComponentProgress> busiest = components.stream()
                .filter(progress -> progress.cpuSeconds() >= TELLING_SECONDS)
                .max(Comparator.comparingDouble(ComponentProgress::cpuSeconds));
        components.forEach(progress -> addComponent(progress, busiest.equals(Optional.of(progress))));
        return readings;
    }

    private void addComponent(ComponentProgress progress, boolean isBusiest) {
        String label = progress.name();
        List<FlowCount> in = inputs.getOrDefault(label, List.of());
        List<FlowCount> out = outputs.getOrDefault(label, List.of());
        Reading reading = new Reading(
                progress,
                null,
                progress.recordsIn(),
                progress.recordsOut(),
                (out.isEmpty() ? in : out).stream().mapToLong(FlowCount::bytes).sum(),
                run.rates().of(label),
                isBusiest,
                greatestSkew(in));
        if (add(List.of(label), reading, !in.isEmpty() || !out.isEmpty())) {
            in.forEach(flow -> addPort(label, portOf(flow.to()) + " ← " + componentOf(flow.from()), flow, true));
            out.forEach(flow -> addPort(label, portOf(flow.from()) + " → " + componentOf(flow.to()), flow, false));
            addPartitions(progress);
        }
    }

    private void addPartitions(ComponentProgress whole) {
        List<Long> sizes = whole.partitions().stream()
                .map(partition -> Math.max(partition.recordsIn(), whole.recordsIn() == 0 ? partition.recordsOut() : 0))
                .toList();
        for (int index = 0; index < sizes.size(); index++) {
            ComponentProgress partition = whole.partitions().get(index);
            Reading reading = new Reading(
                    partition,
                    null,
                    partition.recordsIn(),
                    partition.recordsOut(),
                    0,
                    run.rates().of(whole.name(), index),
                    false,
                    skew(sizes.get(index), sizes));
            add(List.of(whole.name(), "Partition " + index), reading, false);
        }
    }

    private void addPort(String label, String title, FlowCount flow, boolean isInput) {
        List<Long> shares = flow.partitions();
        Reading whole = new Reading(
                null,
                flow,
                isInput ? flow.records() : 0,
                isInput ? 0 : flow.records(),
                flow.bytes(),
                run.rates().of(flow),
                false,
                greatestSkew(List.of(flow)));
        if (add(List.of(label, title), whole, shares.size() > 1)) {
            for (int index = 0; index < shares.size(); index++) {
                long records = shares.get(index);
                Reading share = new Reading(
                        null,
                        flow,
                        isInput ? records : 0,
                        isInput ? 0 : records,
                        flow.partitionBytes().isEmpty()
                                ? 0
                                : flow.partitionBytes().get(index),
                        run.rates().of(flow, index),
                        false,
                        skew(records, shares));
                add(List.of(label, title, "Partition " + index), share, false);
            }
        }
    }

    /** Gives whether the row is open. */
    private boolean add(List<String> path, Reading reading, boolean canOpen) {
        boolean isOpen = canOpen && opened.contains(path);
        readings.put(new TrackingModel.Subject(path, canOpen, isOpen), reading);
        return isOpen;
    }

    private static @Nullable Double greatestSkew(List<FlowCount> flows) {
        return flows.stream()
                .map(FlowCount::partitions)
                .filter(shares -> shares.size() > 1)
                .map(shares -> skew(Collections.max(shares), shares))
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    private static double skew(long size, List<Long> sizes) {
        LongSummaryStatistics all = sizes.stream().mapToLong(each -> each).summaryStatistics();
        return all.getMax() == 0 ? 0 : ((double) size - all.getAverage()) / (double) all.getMax();
    }

    private static String componentOf(String endpoint) {
        return endpoint.substring(0, endpoint.lastIndexOf('.'));
    }

    private static String portOf(String endpoint) {
        return endpoint.substring(endpoint.lastIndexOf('.') + 1);
    }
}
