package headwater.spark.driver;

import headwater.graph.resolved.ResolvedComponent;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.job.Cluster;
import headwater.runtime.job.PhaseRun;
import headwater.runtime.job.Services;
import headwater.runtime.job.Site;
import headwater.runtime.operator.Processor;
import headwater.runtime.phase.Frames;
import headwater.runtime.thread.Daemons;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** The lookups of one phase. Each is read here when a task first searches it, and broadcast. */
final class SharedLookups implements AutoCloseable {
    private static final double MEMORY_SHARE = 0.25;

    private final SparkCluster cluster;
    private final Cluster.Phase phase;
    private final Map<String, CompletableFuture<Serializable>> answers = new ConcurrentHashMap<>();
    private final List<PhaseRun> reads = new CopyOnWriteArrayList<>();

    SharedLookups(SparkCluster cluster, Cluster.Phase phase) {
        this.cluster = cluster;
        this.phase = phase;
    }

    /** As {@link Messenger.Listener#lookup}. */
    @Nullable
    Serializable answer(String label) {
        return answers.computeIfAbsent(
                        label,
                        unused ->
                                CompletableFuture.supplyAsync(() -> read(label), work -> Daemons.start("lookup", work)))
                .getNow(null);
    }

    @Override
    public void close() {
        reads.forEach(PhaseRun::cancel);
        for (CompletableFuture<Serializable> answer : answers.values()) {
            if (answer.getNow(null) instanceof Broadcast<?> broadcast
                    && !cluster.spark().isStopped()) {
                broadcast.destroy();
            }
        }
    }

    private Serializable read(String label) {
        Packer packer = new Packer();
        try {
            PhaseRun run = new PhaseRun(
                    phase.graph(),
                    List.of(),
                    packer,
                    new Services(phase.options(), null, phase.inputs(), phase.evidence(), route -> List.of()));
            reads.add(run);
            run.readLookup(phase.graph().components().stream()
                    .filter(component -> component.label().equals(label))
                    .findFirst()
                    .orElseThrow());
            return cluster.spark().broadcast(packer.parts.toArray(new byte[0][][]), ClassTag.apply(byte[][][].class));
        } catch (RuntimeException | OutOfMemoryError thrown) {
            // The task words it, as one that had read the file itself would.
            return JobFailure.from(packer.failure == null ? thrown : packer.failure)
                    .cause()
                    .reason();
        }
    }

    /** Runs nothing, and keeps the records of a lookup as frames. */
    private final class Packer implements Site {
        final List<byte[][]> parts = new ArrayList<>();

        @Nullable
        JobFailure failure;

        private long bytes;

        @Override
        public void read(LookupPart part, Processor keeper) {
            Frames packing = new Frames(part.slots(), part.pool());
            List<byte[]> frames = new ArrayList<>();
            try {
                part.reader().accept(batch -> frames.add(counted(packing.toArray(batch))));
            } catch (JobFailure unreadable) {
                failure = unreadable;
                throw unreadable;
            }
            parts.add(frames.toArray(new byte[0][]));
        }

        private byte[] counted(byte[] frame) {
            bytes += frame.length;
            if (bytes > MEMORY_SHARE * phase.options().memoryBytes()) {
                throw new JobFailure("it is too large to broadcast; raise --memory, or use a Join");
            }
            return frame;
        }

        @Override
        public boolean runs(ResolvedComponent<?> component) {
            return false;
        }

        @Override
        public void bring(Crossing link) {
            throw new IllegalStateException("it has no flows");
        }

        @Override
        public void take(Crossing link) {
            throw new IllegalStateException("it has no flows");
        }
    }
}
