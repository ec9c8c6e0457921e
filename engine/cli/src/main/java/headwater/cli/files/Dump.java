package headwater.cli.files;

import headwater.cli.command.Console;
import headwater.cli.command.Status;
import headwater.components.reading.DataFile;
import headwater.components.reading.FileReader;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.program.Routine;
import headwater.dml.program.Truth;
import headwater.dml.value.DmlException;
import headwater.runtime.failure.JobFailure;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass over a data file or the partitions of one, which ends as soon as nothing more is wanted. */
final class Dump {
    private static final int MOST_COMPLAINTS = 10;

    private final Console console;
    private final List<Path> files;
    private final RecordLayout layout;
    /** Null to read as Input File does. */
    private final @Nullable FileReader reader;

    private final Listing listing;
    private final @Nullable Routine select;
    private final long start;
    private final long end;
    private final ByteSink text = new ByteSink(0);
    private String name = "";
    private long number;
    private long leftOut;

    Dump(
            Console console,
            List<Path> files,
            RecordLayout layout,
            @Nullable FileReader reader,
            Listing listing,
            @Nullable Routine select,
            long start,
            long end) {
        this.console = console;
        this.files = files;
        this.layout = layout;
        this.reader = reader;
        this.listing = listing;
        this.select = select;
        this.start = start;
        this.end = end;
    }

    Status run() {
        listing.begin(text);
        JobFailure failure = null;
        try {
            for (int part = 0; part < files.size() && wantsMore(); part++) {
                name = console.show(files.get(part));
                if (reader == null) {
                    DataFile.read(files.get(part), name, layout, this::take);
                } else {
                    DataFile.read(files.get(part), name, layout, reader, this::take, this::leaveOut);
                }
            }
        } catch (JobFailure malformed) {
            failure = malformed;
        }
        if (failure == null || number > 0) {
            listing.end(text);
            flush();
        }
        if (leftOut > MOST_COMPLAINTS) {
            console.err().println("gde dump: " + leftOut + " records were left out in all");
        }
        if (failure != null) {
            console.err().println("gde dump: " + failure.cause().reason());
        }
        return failure == null && leftOut == 0 ? Status.OK : Status.FAILED;
    }

    private boolean take(RecordBuffer records) {
        for (int record = 0; record < records.count && number < end; record++) {
            if (++number >= start) {
                show(records, record);
            }
        }
        flush();
        return wantsMore();
    }

    private boolean wantsMore() {
        return number < end && !console.out().checkError();
    }

    private void show(RecordBuffer records, int record) {
        int before = text.size;
        try {
            if (select != null) {
                select.view(0, records, record);
            }
            if (select == null || select.test() == Truth.TRUE) {
                listing.add(number, records, record, text);
            }
        } catch (DmlException error) {
            text.size = before;
            leaveOut(name + " record " + number + " is left out: " + error.getMessage() + "\n  "
                    + layout.describe(records, record));
        }
    }

    private void leaveOut(String complaint) {
        if (++leftOut <= MOST_COMPLAINTS) {
            console.err().println("gde dump: " + complaint);
        }
    }

    private void flush() {
        console.out().write(text.data, 0, text.size);
        text.size = 0;
    }
}
