package headwater.app.data;

import headwater.app.theme.Figures;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.Routine;
import headwater.dml.program.Truth;
import headwater.dml.value.DmlException;
import headwater.runtime.failure.JobFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One pass over some records, which ends as soon as nothing more is wanted. */
final class Scan {
    private static final long NANOSECONDS_BETWEEN_REPORTS = 200_000_000;

    /**
     * What to read.
     *
     * @param partition from 0, or -1 for all in turn
     * @param first the number of the first record wanted, from 1
     */
    record Query(Records records, int partition, long first, boolean wantsStatistics) {}

    /**
     * What was found.
     *
     * @param next the number of the record that starts the next page, or 0 if there is none
     * @param trouble what could not be read, if anything
     */
    record Result(Sheet sheet, long next, String summary, String trouble) {}

    interface FileReading {
        void read(Path file) throws IOException;
    }

    private final Query query;
    private final Path sandbox;
    private final RecordLayout layout;
    private final Collector collector;
    private final @Nullable Routine filter;
    private final BooleanSupplier isWanted;
    private final LongConsumer progress;
    private final List<String> troubles = new ArrayList<>();
    private long reportedAt = System.nanoTime();
    private long number;
    private long taken;
    private long next;
    private boolean metMalformed;
    private boolean metUntestable;

    /** @param progress is told now and then how many records have been read */
    Scan(Query query, Path sandbox, @Nullable Routine filter, BooleanSupplier isWanted, LongConsumer progress) {
        this.query = query;
        this.sandbox = sandbox;
        this.filter = filter;
        this.isWanted = isWanted;
        this.progress = progress;
        layout = RecordLayout.of(query.records().format());
        collector = query.wantsStatistics() ? new Statistics(layout) : new Page(layout);
    }

    Result run() throws IOException {
        String remark = query.records().giveTo(this, query.partition());
        StringJoiner summary = new StringJoiner(" · ");
        boolean isWhole = goesOn();
        summary.add(
                next > 0
                        ? Figures.count(taken) + " shown"
                        : !isWhole
                                ? "Stopped after " + Figures.count(number, "record")
                                : taken == number
                                        ? Figures.count(number, "record")
                                        : Figures.count(taken) + " of " + Figures.count(number, "record"));
        summary.add(remark);
        if (!query.wantsStatistics() && Collector.columnsOf(layout).size() > Page.COLUMNS) {
            summary.add("the first " + Page.COLUMNS + " fields; choose a record for all");
        }
        return new Result(collector.sheet(), next, summary.toString(), String.join("\n", troubles));
    }

    RecordLayout layout() {
        return layout;
    }

    void complain(String trouble) {
        troubles.add(trouble);
    }

    /** Reads as many of the files as are wanted, and gives the size of all. */
    long read(List<Path> files, FileReading reading) throws IOException {
        long bytes = 0;
        for (Path file : files) {
            // Reading a pipe would take its data from the job that it is meant for.
            if (!Files.isRegularFile(file)) {
                throw new IOException(nameOf(file) + " is not an ordinary file.");
            }
            bytes += Files.size(file);
            try {
                if (goesOn()) {
                    reading.read(file);
                }
            } catch (JobFailure broken) {
                troubles.add("Reading stopped: " + broken.cause().reason());
            } catch (CancellationException unwanted) {
                // Thrown below, since a file with no good line never calls the taker.
            }
        }
        return bytes;
    }

    void malformed(String message) {
        if (!isWanted.getAsBoolean()) {
            throw new CancellationException();
        }
        if (!metMalformed) {
            metMalformed = true;
            troubles.add("Malformed lines are left out. The first is " + message);
        }
    }

    /** Gives whether more are wanted. */
    boolean take(RecordBuffer records) {
        for (int record = 0; record < records.count && next == 0; record++) {
            if (++number >= query.first() && passes(records, record)) {
                if (collector.add(number, records, record)) {
                    taken++;
                } else {
                    next = number;
                }
            }
        }
        if (System.nanoTime() - reportedAt > NANOSECONDS_BETWEEN_REPORTS) {
            reportedAt = System.nanoTime();
            progress.accept(number);
        }
        return goesOn();
    }

    private boolean passes(RecordBuffer records, int record) {
        if (filter == null) {
            return true;
        }
        try {
            filter.view(0, records, record);
            return filter.test() == Truth.TRUE;
        } catch (DmlException error) {
            if (!metUntestable) {
                metUntestable = true;
                troubles.add("Records that the filter cannot test are left out. The first is record " + number + ": "
                        + error.reason());
            }
            return false;
        }
    }

    private boolean goesOn() {
        return next == 0 && isWanted.getAsBoolean();
    }

    String nameOf(Path file) {
        return (file.startsWith(sandbox) ? sandbox.relativize(file) : file).toString();
    }
}
