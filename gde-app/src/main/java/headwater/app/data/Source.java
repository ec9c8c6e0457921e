package headwater.app.data;

import headwater.app.database.Surroundings;
import headwater.app.document.GraphDocument;
import headwater.app.run.HostInquiry;
import headwater.cli.inquiry.ViewRequest;
import headwater.project.viewing.Records;
import headwater.project.viewing.Scan;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Where the Data panel's records are read. Equal values give the same records. */
sealed interface Source {
    int partitions();

    /** Gives the work, which is not for the window's thread. Only a table needs no graph. */
    Callable<Scan.Result> scan(
            @Nullable GraphDocument document,
            Scan.Query query,
            String filter,
            BooleanSupplier isWanted,
            LongConsumer progress);

    private static Scan.Result readOn(String place, Scan.Result found) {
        return new Scan.Result(found.sheet(), found.next(), found.summary() + " · on " + place, found.trouble());
    }

    record Here(Records records) implements Source {
        @Override
        public int partitions() {
            return records.partitions();
        }

        @Override
        public Callable<Scan.Result> scan(
                @Nullable GraphDocument document,
                Scan.Query query,
                String filter,
                BooleanSupplier isWanted,
                LongConsumer progress) {
            Surroundings around = records instanceof TableRecords rows
                    ? rows.table().source().surroundings()
                    : Surroundings.of(Objects.requireNonNull(document));
            Callable<Scan.Result> work = () -> new Scan(
                            records,
                            query,
                            around.sandbox().root(),
                            Scan.filter(filter, records.format(), around.newScope()),
                            isWanted,
                            progress)
                    .run();
            boolean runsElsewhere =
                    document != null && document.setup().runOn().get().isHost();
            return runsElsewhere && records instanceof TableRecords ? () -> readOn("this computer", work.call()) : work;
        }
    }

    /**
     * Records that a host reads.
     *
     * @param here the same on this computer, if they are known; an edit that changes these changes the host's too
     */
    record OnHost(
            String host,
            ViewRequest.Subject subject,
            @Nullable Records here) implements Source {
        @Override
        public int partitions() {
            return here == null ? 1 : here.partitions();
        }

        @Override
        public Callable<Scan.Result> scan(
                @Nullable GraphDocument document,
                Scan.Query query,
                String filter,
                BooleanSupplier isWanted,
                LongConsumer progress) {
            GraphDocument whole = Objects.requireNonNull(document).root();
            HostInquiry inquiry =
                    new HostInquiry(whole.services().gde(), whole.setup().invocation());
            ViewRequest request = new ViewRequest(whole.graph(), subject, query, filter);
            return () -> readOn(host, inquiry.view(request, isWanted, progress));
        }
    }
}
