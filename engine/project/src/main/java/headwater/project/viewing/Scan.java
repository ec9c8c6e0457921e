package headwater.project.viewing;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.host.RunHost;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Routine;
import headwater.dml.program.Truth;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.dml.value.DmlException;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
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
public final class Scan {
    private static final long NANOSECONDS_BETWEEN_REPORTS = 200_000_000;

    /**
     * What to read.
     *
     * @param partition from 0, or -1 for all in turn
     * @param first the number of the first record wanted, from 1
     */
    public record Query(int partition, long first, boolean wantsStatistics) {}

    /**
     * What was found.
     *
     * @param next the number of the record that starts the next page, or 0 if there is none
     * @param trouble what could not be read, if anything
     */
    public record Result(Sheet sheet, long next, String summary, String trouble) {}

    interface FileReading {
        void read(Path file) throws IOException;
    }

    private final Records source;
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
    public Scan(
            Records source,
            Query query,
            Path sandbox,
            @Nullable Routine filter,
            BooleanSupplier isWanted,
            LongConsumer progress) {
        this.source = source;
        this.query = query;
        this.sandbox = sandbox;
        this.filter = filter;
        this.isWanted = isWanted;
        this.progress = progress;
        layout = RecordLayout.of(source.format());
        collector = query.wantsStatistics() ? new Statistics(layout) : new Page(layout);
    }

    /** Compiles a test of records, or gives null for a blank text. Throws an exception that says what is wrong. */
    public static @Nullable Routine filter(String text, Type format, Scope scope) {
        if (text.isBlank()) {
            return null;
        }
        try {
            return scope.dml()
                    .condition(scope.expand(Source.of(text)), format)
                    .newInstance(RunHost.NONE)
                    .routine(EntryPoint.MAIN);
        } catch (InvalidDmlException invalid) {
            throw new IllegalArgumentException(
                    scope.masker().mask("The filter: " + invalid.diagnostics().get(0)), invalid);
        } catch (ParameterException failure) {
            throw new IllegalArgumentException(scope.masker().mask("The filter: " + failure.reason()), failure);
        }
    }

    public Result run() throws IOException {
        String remark = source.giveTo(this, query.partition());
        StringJoiner summary = new StringJoiner(" · ");
        boolean isWhole = goesOn();
        summary.add(
                next > 0
                        ? Amounts.count(taken) + " shown"
                        : !isWhole
                                ? "Stopped after " + Amounts.count(number, "record")
                                : taken == number
                                        ? Amounts.count(number, "record")
                                        : Amounts.count(taken) + " of " + Amounts.count(number, "record"));
        summary.add(remark);
        if (!query.wantsStatistics() && Collector.columnsOf(layout).size() > Page.COLUMNS) {
            summary.add("the first " + Page.COLUMNS + " fields; choose a record for all");
        }
        return new Result(collector.sheet(), next, summary.toString(), String.join("\n", troubles));
    }

    public RecordLayout layout() {
        return layout;
    }

    public void complain(String trouble) {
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
    public boolean take(RecordBuffer records) {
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
