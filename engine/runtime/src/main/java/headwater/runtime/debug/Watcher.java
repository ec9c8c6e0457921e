package headwater.runtime.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Type;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Flow;
import headwater.graph.parameters.Masker;
import headwater.runtime.journal.Disk;
import headwater.runtime.journal.FileNames;
import headwater.runtime.recovery.JobFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keeps the records of one flow under the state folder, in a file for each partition. Losing them does not stop the job. */
public final class Watcher implements Tap, Closeable {
    private static final long MOST_BYTES = 1L << 30;

    private final Flow flow;
    private final Path folder;
    private final Masker masker;
    private final Map<Integer, OutputStream> files = new HashMap<>();
    private long bytes;
    private long records;
    private volatile @Nullable String ending;

    Watcher(JobFiles job, Flow flow, Masker masker) {
        this.flow = flow;
        this.masker = masker;
        folder = folder(job, flow);
    }

    /** The files that the job's last run with this watcher left, by partition. {@link KeptRecords} reads them. */
    public static List<Path> files(JobFiles job, Flow flow) throws IOException {
        Path folder = folder(job, flow);
        List<String> names = new ArrayList<>(FileNames.in(folder));
        names.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        return names.stream().map(folder::resolve).toList();
    }

    /** Removes what the job's watchers of other flows have left. */
    static void keepOnly(JobFiles job, Set<Flow> watched) throws IOException {
        Set<Path> wanted = new HashSet<>();
        watched.forEach(flow -> wanted.add(folder(job, flow)));
        for (String name : FileNames.in(folder(job))) {
            if (!wanted.contains(folder(job).resolve(name))) {
                remove(folder(job).resolve(name));
            }
        }
    }

    @Override
    public void plan(Site site) {
        open(site.partition(), site.layout().type());
        site.script().eachBatch(IN, context -> batch -> {
            if (ending == null) {
                ByteSink frame = new ByteSink((int) batch.bytes());
                int count = batch.count();
                KeptRecords.addFrame(batch, count, masker, frame);
                context.whenInOrder(() -> write(site.partition(), frame, count));
            }
            context.output(OUT).pass(batch);
        });
    }

    /** Why it did not keep every record, if it did not. */
    synchronized @Nullable String shortfall() {
        return ending == null
                ? null
                : "the watcher on " + flow + " kept only the first " + records + " records: " + ending;
    }

    @Override
    public synchronized void close() throws IOException {
        for (OutputStream file : files.values()) {
            file.close();
        }
        files.clear();
    }

    private synchronized void open(int partition, Type format) {
        try {
            if (files.isEmpty()) {
                remove(folder);
                Files.createDirectories(folder);
            }
            if (!files.containsKey(partition)) {
                OutputStream file = Channels.newOutputStream(Disk.PLAIN.create(
                        folder.resolve(Integer.toString(partition)), PosixFilePermissions.fromString("rw-------")));
                files.put(partition, file);
                file.write(KeptRecords.heading(format));
            }
        } catch (IOException problem) {
            ending = TextFiles.reason(problem);
        }
    }

    private synchronized void write(int partition, ByteSink frame, int count) {
        OutputStream file = files.get(partition);
        if (ending != null || file == null) {
            return;
        }
        if (bytes > MOST_BYTES) {
            ending = "a watcher holds up to 1 GB";
            return;
        }
        try {
            file.write(frame.data, 0, frame.size);
            bytes += frame.size;
            records += count;
        } catch (IOException problem) {
            ending = TextFiles.reason(problem);
        }
    }

    private static void remove(Path folder) throws IOException {
        for (String name : FileNames.in(folder)) {
            Files.delete(folder.resolve(name));
        }
        Files.deleteIfExists(folder);
    }

    private static Path folder(JobFiles job, Flow flow) {
        return folder(job)
                .resolve(UUID.nameUUIDFromBytes(flow.toString().getBytes(UTF_8)).toString());
    }

    private static Path folder(JobFiles job) {
        return job.sandbox().stateFolder().resolve("watchers").resolve(FileNames.escape(job.name()) + ".job");
    }
}
