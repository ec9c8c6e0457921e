package headwater.spark.stage;

import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.files.Drafts;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.PhaseRun;
import headwater.runtime.job.Route;
import headwater.runtime.job.Services;
import headwater.runtime.job.Site;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.Stamp;
import headwater.runtime.operator.Inputs;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Processor;
import headwater.runtime.phase.Frames;
import headwater.runtime.tracking.Failure;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One attempt at one partition of a stage: the ordinary operators, with shuffles and shared files at its borders. */
public final class Task implements Site, Inputs {
    private final Briefing briefing;
    private final ResolvedGraph graph;
    private final Stage stage;
    private final int partition;
    private final Executor executor;
    private final Drafts drafts = new Drafts(this::newScratchFile);
    private final TaskEvidence evidence;
    private final Map<String, String> landed = new HashMap<>();
    private final Map<String, Digest> sent = new HashMap<>();
    private final Map<String, Digest> received = new HashMap<>();
    private final Map<String, String> stamps = new ConcurrentHashMap<>();
    private final PhaseRun run;

    /** Which task it is. */
    public record Id(int stage, int partition) implements Serializable {}

    /** What a task has from the process that runs it. Any thread may call it. */
    public interface Executor {
        JobOptions options();

        Path spillFolder();

        /** The next frame of a link, by its name; null at its end. */
        byte @Nullable [] receive(String link);

        /** Waits until there is room. */
        void send(int link, byte[] frame);

        /** The frames of each part of a lookup's file. */
        byte[][][] lookup(String label);
    }

    public Task(Briefing briefing, ResolvedGraph graph, Stage stage, int partition, Executor executor) {
        this.briefing = briefing;
        this.graph = graph;
        this.stage = stage;
        this.partition = partition;
        this.executor = executor;
        evidence = new TaskEvidence(graph.masker());
        Services.Changes changes = new Services.Changes(drafts, maker -> {
            throw new IllegalStateException("a component with a participant is never admitted");
        });
        run = new PhaseRun(
                graph,
                Route.of(graph),
                this,
                new Services(executor.options(), changes, this, evidence, route -> List.of()));
    }

    /** Returns its last report, or null if it was cancelled. */
    public @Nullable Report run(Consumer<Report> progress) throws InterruptedException {
        Failure failure;
        try (drafts) {
            boolean succeeded = run.run(() -> progress.accept(report(null)));
            failure = run.failure();
            if (!succeeded && failure == null) {
                return null;
            }
        } catch (IOException problem) {
            failure = new Failure(
                    null, JobFailure.cannot("close a file", problem).cause().reason(), null);
        } catch (RuntimeException | OutOfMemoryError thrown) {
            failure = new Failure(null, JobFailure.from(thrown).cause().reason(), null);
        }
        return report(new Report.Result(
                failure,
                drafts.written(),
                landed,
                values(sent),
                values(received),
                Map.copyOf(stamps),
                evidence.rejections(),
                evidence.kept()));
    }

    public void cancel() {
        run.cancel();
    }

    @Override
    public boolean runs(ResolvedComponent<?> component) {
        return stage.labels().contains(component.label());
    }

    @Override
    public boolean runsPartition(int other) {
        return other == partition;
    }

    @Override
    public Path spillFolder(Path usual) {
        return executor.spillFolder();
    }

    @Override
    public boolean fixesOrder() {
        return true;
    }

    @Override
    public void bring(Crossing link) {
        String name = link.route().nameOf(link.pairing());
        String file = briefing.landed().get(name);
        if (file != null) {
            link.through(graph.sandbox().resolve(file)).read(link.script(), PORT);
            return;
        }
        Digest digest = new Digest();
        received.put(name, digest);
        link.script()
                .<byte[]>eachPiece(
                        cutter -> () -> {
                            byte[] frame = executor.receive(name);
                            if (frame != null) {
                                digest.add(frame);
                            }
                            return frame;
                        },
                        worker -> frame -> unpack(frame, link.frames(), worker.output(PORT)));
    }

    @Override
    public void take(Crossing link) {
        Route route = link.route();
        String name = route.nameOf(link.pairing());
        if (briefing.landsAll() || !stage.firstLinks().containsKey(route.name())) {
            Path file =
                    newScratchFile(graph.workFolderOf(route.to(), link.pairing().target()));
            landed.put(name, file.toString());
            link.through(file).write(link.script(), PORT, () -> {}, Disk.PLAIN, route.passesCheckpoint(graph));
            return;
        }
        int number = stage.numberOf(route, link.pairing());
        Digest digest = new Digest();
        sent.put(name, digest);
        link.script().eachBatch(PORT, context -> batch -> {
            byte[] frame = link.frames().toArray(batch);
            context.whenInOrder(() -> {
                digest.add(frame);
                executor.send(number, frame);
            });
        });
    }

    @Override
    public void read(LookupPart part, Processor keeper) {
        Output out = new Output(part.pool(), part.slots(), true, batch -> {
            keeper.process(batch);
            batch.release();
        });
        Frames frames = new Frames(part.slots(), part.pool());
        for (byte[] frame : executor.lookup(part.label())[part.part()]) {
            unpack(frame, frames, out);
        }
        out.flush();
        keeper.finish();
    }

    @Override
    public void note(Path file) throws IOException {
        stamps.putIfAbsent(file.toString(), Stamp.of(file));
    }

    @Override
    public List<Path> select(String reader, Path wildcard, List<Path> matches) {
        List<String> chosen = briefing.matches().get(Briefing.keyOf(reader, wildcard));
        return chosen == null
                ? matches
                : chosen.stream().map(graph.sandbox()::resolve).toList();
    }

    private Path newScratchFile(Path near) {
        Briefing.Scratch scratch = briefing.scratch();
        Path folder = graph.sandbox().resolve(scratch.near().getOrDefault(near.toString(), scratch.usual()));
        if (!Files.isDirectory(folder)) {
            throw new JobFailure(folder.getParent() + " is not the same folder on every executor;"
                    + " outputs and AI_WORK must be on storage that they share, such as hdfs:// or a mounted disk");
        }
        return folder.resolve(UUID.randomUUID().toString());
    }

    private Report report(Report.@Nullable Result result) {
        return new Report(
                briefing.round(),
                new Id(stage.number(), partition),
                run.flowCounts(),
                run.progress(result != null),
                result);
    }

    private static void unpack(byte[] frame, Frames frames, Output out) {
        if (!frames.unpack(frame, frame.length, out)) {
            throw new JobFailure("records were damaged on their way between executors");
        }
    }

    private static Map<String, Long> values(Map<String, Digest> digests) {
        Map<String, Long> values = new HashMap<>();
        digests.forEach((link, digest) -> values.put(link, digest.value()));
        return values;
    }
}
