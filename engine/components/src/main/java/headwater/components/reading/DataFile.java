package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.failure.Culprit;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Threshold;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Reads a file as Input File does by default, but outside any job and on the caller's thread. */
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

    private static void read(Opener opener, String name, RecordLayout layout, Predicate<RecordBuffer> taker) {
        BatchPool pool = new BatchPool(BATCH_BYTES, 2);
        SoleWorker worker = new SoleWorker(pool, layout.slots(), taker);
        Sources sources = new Sources(List.of(), 0, 0, false, Threshold.ABORT_ON_FIRST);
        try (OpenFile file = opener.open(worker)) {
            new ReadScript(new ReadSettings(sources, false, false), worker, pool, layout).read(file, worker);
        } catch (IOException problem) {
            throw JobFailure.cannot("read " + name, problem);
        } catch (JobFailure failure) {
            worker.output("read").flush();
            if (worker.isWanted()) {
                throw new JobFailure(explain(failure, worker.position()));
            }
        }
    }

    private static String explain(JobFailure failure, long position) {
        if (failure.culprits().isEmpty()) {
            return failure.cause().reason();
        }
        Culprit culprit = failure.culprits().get(0);
        return culprit.place(position + culprit.number()) + ": "
                + failure.cause().reason() + "\n  " + culprit.contents();
    }

    private interface Opener {
        OpenFile open(Context worker) throws IOException;
    }
}
