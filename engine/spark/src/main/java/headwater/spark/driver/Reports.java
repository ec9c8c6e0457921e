package headwater.spark.driver;

import static java.util.Objects.requireNonNull;

import headwater.runtime.job.Counts;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.FlowCount;
import headwater.spark.stage.Report;
import headwater.spark.stage.Stage;
import headwater.spark.stage.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the attempts at a phase's tasks have reported in one round. Any thread may use it. */
final class Reports {
    final String round = UUID.randomUUID().toString();
    private final List<Stage> stages;
    private final Map<Task.Id, List<Report>> successes = new HashMap<>();

    /** The report that counts for each task: its first success, or else its latest, until {@link #choose} says otherwise. */
    private final Map<Task.Id, Report> shown = new HashMap<>();

    private final Map<Task.Id, Failure> failures = new LinkedHashMap<>();
    private @Nullable Failure certainFailure;

    Reports(List<Stage> stages) {
        this.stages = stages;
    }

    synchronized void take(Report report) {
        if (!report.round().equals(round)) {
            return;
        }
        Task.Id task = report.task();
        if (!successes.containsKey(task) && certainFailure == null) {
            shown.put(task, report);
        }
        if (report.hasSucceeded()) {
            successes.computeIfAbsent(task, unused -> new ArrayList<>()).add(report);
            failures.remove(task);
        }

        Failure failure = report.failure();
        if (failure != null && failure.equals(failures.put(task, failure)) && certainFailure == null) {
            certainFailure = failure;
        }
    }

    /** One that a task has met twice running, so that trying again is no use. */
    synchronized @Nullable Failure certainFailure() {
        return certainFailure;
    }

    /** That of a task that has not succeeded since. */
    synchronized @Nullable Failure anyFailure() {
        return failures.values().stream().findFirst().orElse(null);
    }

    /**
     * Chooses an attempt of each task, such that each link was read just as it was sent. That fails, and this returns
     * false, if a task was run again and gave other records to some of its readers than to the rest.
     */
    synchronized boolean choose() {
        Map<String, Long> received = new HashMap<>();
        for (int number = stages.size() - 1; number >= 0; number--) {
            for (Task.Id task : tasksOf(stages.get(number))) {
                Optional<Report> fitting = successes.getOrDefault(task, List.of()).stream()
                        .filter(report -> received.entrySet()
                                .containsAll(resultOf(report).sent().entrySet()))
                        .reduce((earlier, later) -> later);
                if (fitting.isEmpty()) {
                    return false;
                }
                shown.put(task, fitting.get());
                received.putAll(resultOf(fitting.get()).received());
            }
        }
        return true;
    }

    /** Those of the attempts that count, and have ended. */
    synchronized List<Report.Result> results() {
        return stages.stream()
                .flatMap(stage -> tasksOf(stage).stream())
                .map(shown::get)
                .filter(Objects::nonNull)
                .map(Report::result)
                .filter(Objects::nonNull)
                .toList();
    }

    /** @param failed the label of the component that has, if any */
    synchronized void countInto(Counts counts, boolean ended, @Nullable String failed) {
        Map<String, FlowCount> flows = new HashMap<>();
        for (Stage stage : stages) {
            Map<String, List<ComponentProgress>> components = new HashMap<>();
            for (Task.Id task : tasksOf(stage)) {
                Report report = shown.get(task);
                Map<String, ComponentProgress> own = new HashMap<>();
                if (report != null) {
                    report.flows().forEach((route, count) -> flows.merge(route, count, FlowCount::plus));
                    report.components().forEach(progress -> own.put(progress.name(), progress));
                }
                for (String label : stage.labels()) {
                    components
                            .computeIfAbsent(label, unused -> new ArrayList<>())
                            .add(own.getOrDefault(
                                    label,
                                    ComponentProgress.idle(
                                            label, ComponentProgress.State.WAITING, "Spark to start its task")));
                }
            }
            components.forEach(
                    (label, partitions) -> counts.set(ComponentProgress.sum(partitions, ended, label.equals(failed))));
        }
        flows.forEach(counts::set);
    }

    private static Report.Result resultOf(Report success) {
        return requireNonNull(success.result());
    }

    private static List<Task.Id> tasksOf(Stage stage) {
        return IntStream.range(0, stage.partitions())
                .mapToObj(partition -> new Task.Id(stage.number(), partition))
                .toList();
    }
}
