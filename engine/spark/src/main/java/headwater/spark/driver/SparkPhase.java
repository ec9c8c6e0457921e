package headwater.spark.driver;

import static java.util.Objects.requireNonNull;

import headwater.components.datasets.Dataset;
import headwater.components.reading.Wildcards;
import headwater.graph.check.PortableGraph;
import headwater.graph.component.FilePattern;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.job.Cluster;
import headwater.runtime.job.Counts;
import headwater.runtime.job.Route;
import headwater.runtime.job.RunningPhase;
import headwater.runtime.journal.ChangedFolders;
import headwater.runtime.phase.PhaseFile;
import headwater.runtime.recovery.JobState;
import headwater.runtime.thread.Daemons;
import headwater.runtime.tracking.ComponentProgress;
import headwater.runtime.tracking.Failure;
import headwater.spark.executor.Capacity;
import headwater.spark.executor.Messenger;
import headwater.spark.stage.Briefing;
import headwater.spark.stage.Report;
import headwater.spark.stage.Stage;
import headwater.spark.stage.Stages;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TimeZone;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** One phase on Spark. Of each task's attempts, the files and counts of exactly one become the job's. */
final class SparkPhase implements RunningPhase, Messenger.Listener {
    private static final long TICK_MILLIS = 100;

    private final SparkCluster cluster;
    private final PortableGraph portable;
    private final Cluster.Phase phase;
    private final ResolvedGraph graph;
    private final List<Stage> stages;
    private final SharedLookups lookups;
    private volatile Reports reports;
    private volatile boolean cancelled;
    private @Nullable Failure failure;
    private boolean succeeded;

    SparkPhase(SparkCluster cluster, PortableGraph portable, Cluster.Phase phase) {
        this.cluster = cluster;
        this.portable = portable;
        this.phase = phase;
        graph = phase.graph();
        stages = Stages.of(graph, phase.number(), phase.routes());
        lookups = new SharedLookups(cluster, phase);
        reports = new Reports(stages);
    }

    @Override
    public boolean run(Runnable tick) throws InterruptedException {
        Messenger.listen(this);
        try (ScratchFolders scratch = new ScratchFolders(phase);
                lookups) {
            Briefing.Scratch folders = scratch.make();
            Map<String, List<String>> matches = matchWildcards();
            boolean isDone = await(round -> round.shuffle(briefing(folders, matches, false)), tick);
            if (isDone && !reports.choose()) {
                phase.messages()
                        .accept(
                                "a task that was run again gave other records than before, as clocks and randomness can;"
                                        + " the phase runs again, keeping each stage in AI_WORK");
                reports = new Reports(stages);
                isDone = await(round -> round.land(() -> briefing(folders, matches, true)), tick);
            }
            Messenger.listen(null);
            List<Report.Result> results = reports.results();
            results.forEach(this::keepEvidence);
            if (isDone) {
                adopt(results);
            }
            succeeded = isDone;
            return isDone;
        } catch (IOException problem) {
            throw new JobFailure("cannot handle the tasks' files: " + JobState.describe(problem));
        } finally {
            Messenger.listen(null);
        }
    }

    @Override
    public void countInto(Counts counts, boolean ended) {
        reports.countInto(counts, ended, failure == null ? null : failure.component());
        for (ResolvedComponent<?> component : graph.components()) {
            if (component.phase() == phase.number() && component.component().isLookup()) {
                counts.set(ComponentProgress.idle(
                        component.label(), ComponentProgress.State.of(succeeded, ended, true), null));
            }
        }
    }

    @Override
    public void cancel() {
        cancelled = true;
    }

    @Override
    public @Nullable Failure failure() {
        return failure;
    }

    @Override
    public void take(Report report) {
        reports.take(report);
    }

    @Override
    public @Nullable Serializable lookup(String label) {
        return lookups.answer(label);
    }

    /** Returns whether the work succeeded. */
    private boolean await(Consumer<Round> work, Runnable tick) throws InterruptedException {
        FutureTask<Boolean> running = new FutureTask<>(() -> work.accept(newRound()), true);
        Daemons.start("spark", running);
        try {
            while (!cancelled && failure == null) {
                try {
                    return running.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    tick.run();
                    failure = reports.certainFailure();
                } catch (ExecutionException thrown) {
                    failure = cancelled
                            ? null
                            : Objects.requireNonNullElseGet(
                                    reports.anyFailure(),
                                    () -> new Failure(null, cluster.explain(requireNonNull(thrown.getCause())), null));
                }
            }
            return false;
        } finally {
            if (running.cancel(true)) {
                cluster.cancelTasks();
            }
        }
    }

    private Round newRound() {
        SparkContext spark = cluster.spark();
        Capacity capacity = SparkSettings.isLocal(cluster.settings)
                ? new Capacity(spark.defaultParallelism(), phase.options().memoryBytes())
                : Capacity.OWN;
        return new Round(spark, capacity, stages, phase.routes());
    }

    private Briefing briefing(Briefing.Scratch scratch, Map<String, List<String>> matches, boolean landsAll) {
        Map<String, String> landed = new HashMap<>();
        phase.landings().files().forEach((link, file) -> landed.put(link, file.toString()));
        reports.results().forEach(result -> landed.putAll(result.landed()));
        List<String> jars = graph.sandbox().jars().stream()
                .map(jar -> String.valueOf(jar.getFileName()))
                .toList();
        return new Briefing(
                reports.round,
                cluster.id,
                portable,
                jars,
                TimeZone.getDefault().getID(),
                scratch,
                landed,
                landsAll,
                matches);
    }

    /** Done once and here, so that every attempt, and a resumed job, reads the same files. */
    private Map<String, List<String>> matchWildcards() {
        Map<String, List<String>> matches = new HashMap<>();
        for (ResolvedComponent<?> reader : graph.components()) {
            Optional<Dataset> dataset = Dataset.of(reader.settings());
            if (dataset.isPresent()
                    && reader.phase() == phase.number()
                    && !reader.component().isLookup()) {
                dataset.get().partitions().stream()
                        .flatMap(List::stream)
                        .filter(FilePattern::isWildcard)
                        .forEach(pattern -> matches.put(
                                Briefing.keyOf(reader.label(), pattern.path()), match(reader.label(), pattern)));
            }
        }
        return matches;
    }

    private List<String> match(String reader, FilePattern pattern) {
        try {
            return phase.inputs().select(reader, pattern.path(), Wildcards.expand(pattern)).stream()
                    .map(Path::toString)
                    .toList();
        } catch (IOException problem) {
            throw new JobFailure(reader + ": "
                    + JobFailure.cannot("read " + phase.transaction().nameOf(pattern.path()), problem)
                            .cause()
                            .reason());
        }
    }

    private void keepEvidence(Report.Result result) {
        result.rejections().forEach(rejection -> phase.evidence().rejected(rejection.component(), () -> rejection));
        result.kept().forEach((output, bytes) -> phase.evidence().keep(output, bytes, 0, bytes.length));
    }

    private void adopt(List<Report.Result> results) throws IOException {
        Map<String, String> landed = new HashMap<>();
        for (Report.Result result : results) {
            phase.outputs().adopt(result.drafts());
            landed.putAll(result.landed());
            for (Map.Entry<String, String> input : result.stamps().entrySet()) {
                phase.inputs().note(graph.sandbox().resolve(input.getKey()), input.getValue());
            }
        }
        ChangedFolders folders = new ChangedFolders(phase.transaction().disk);
        for (Route route : phase.routes()) {
            if (route.from().phase() == phase.number() && route.to().phase() > phase.number()) {
                for (Route.Pairing pairing : route.pairings()) {
                    Path file = phase.landings().add(graph, route, pairing);
                    PhaseFile.announce(file, phase.transaction());
                    Files.move(graph.sandbox().resolve(requireNonNull(landed.get(route.nameOf(pairing)))), file);
                    folders.addThatOf(file);
                }
            }
        }
        folders.sync();
    }
}
