package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Threshold;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a file, by default as Input File does, but outside any job and on the caller's thread. */
public final class DataFile {
    private static final int BATCH_BYTES = 1 << 16;

    private DataFile() {}

    /**
     * Gives the file's records to the taker, a buffer at a time, until it returns false. A buffer is valid only during the
     * call.
     *
     * @param name what messages call the file
     * @throws JobFailure with a message that names the place, once the records before a malformed one have been given
     */
    public static void read(Path path, String name, RecordLayout layout, Predicate<RecordBuffer> taker) {
        read(worker -> new OpenFile(path, name, 1, worker), name, layout, taker);
    }

    /** The same for a stream, which is then closed. */
    public static void read(InputStream stream, String name, RecordLayout layout, Predicate<RecordBuffer> taker) {
        read(worker -> new OpenFile(stream, name), name, layout, taker);
    }

    /** Reads a file in another way, and goes on past each malformed line once it has told of it. */
    public static void read(
            Path path,
            String name,
            RecordLayout layout,
            FileReader reader,
            Predicate<RecordBuffer> taker,
            Consumer<String> malformed) {
        read(worker -> new OpenFile(path, name, 1, worker), name, layout, reader, taker, malformed);
    }

    private static void read(Opener opener, String name, RecordLayout layout, Predicate<RecordBuffer> taker) {
        Sources none = new Sources(List.of(), 0, 0, false, Threshold.ABORT_ON_FIRST);
        read(opener, name, layout, ReadScript.reader(new ReadSettings(none, false, false)), taker, null);
    }

    private static void read(
            Opener opener,
            String name,
            RecordLayout layout,
            FileReader reader,
            Predicate<RecordBuffer> taker,
            @Nullable Consumer<String> malformed) {
        BatchPool pool = new BatchPool(BATCH_BYTES, 2);
        SoleWorker worker = new SoleWorker(pool, layout.slots(), taker, malformed);
        try (OpenFile file = opener.open(worker)) {
            reader.on(worker, pool, layout).accept(file, worker);
        } catch (IOException problem) {
            throw JobFailure.cannot("read " + name, problem);
        } catch (JobFailure failure) {
            worker.output("read").flush();
            if (worker.isWanted()) {
                throw new JobFailure(worker.explain(failure.cause(), failure.culprits()));
            }
        }
    }

    private interface Opener {
        OpenFile open(Context worker) throws IOException;
    }
}
