package headwater.app.data;

import headwater.app.check.Findings;
import headwater.app.check.PortFormat;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphPreview;
import headwater.app.run.RunOn;
import headwater.cli.inquiry.ViewRequest;
import headwater.graph.model.Flow;
import headwater.project.viewing.DatasetRecords;
import headwater.project.viewing.NamedRecords;
import headwater.project.viewing.PreviewedRecords;
import headwater.project.viewing.Records;
import headwater.project.viewing.WatchedRecords;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the Data panel has been pointed at. It is looked up afresh after each check. */
sealed interface Target {
    /** Empty for nothing. */
    String title();

    /** Those on this computer; null while it has none to read. */
    @Nullable
    Records records(GraphDocument document);

    /** What a host would be asked for; null if the records are not to be had from there. */
    default ViewRequest.@Nullable Subject onHost(GraphDocument document) {
        return null;
    }

    /** Where its records are read for the place that the graph runs on; null while it has none to read. */
    default @Nullable Source source(GraphDocument document) {
        RunOn place = document.setup().runOn().get();
        ViewRequest.Subject subject = place.isHost() ? onHost(document) : null;
        Records here = records(document);
        return subject != null
                ? new Source.OnHost(place.name(), subject, here)
                : here == null ? null : new Source.Here(here);
    }

    /** Why it has no records. */
    String excuse();

    /** What a selection points at, if anything. */
    static Optional<Target> selectedIn(GraphDocument document) {
        Selection selection = document.selection().get();
        return selection
                .onlyComponent()
                .<Target>map(OfDataset::new)
                .or(() -> selection.onlyFlow().map(OfWatcher::new))
                .filter(target -> target.existsIn(document));
    }

    default boolean existsIn(GraphDocument document) {
        return true;
    }

    record Nothing() implements Target {
        @Override
        public String title() {
            return "";
        }

        @Override
        public @Nullable Records records(GraphDocument document) {
            return null;
        }

        @Override
        public String excuse() {
            return "Select a file or a watched flow to see its records, or any flow and press F6";
        }
    }

    record OfDataset(String title) implements Target {
        @Override
        public boolean existsIn(GraphDocument document) {
            return document.graph().components().containsKey(title)
                    && document.shape(title).declaration().hasUrl();
        }

        @Override
        public @Nullable Records records(GraphDocument document) {
            return document.findings()
                    .get()
                    .component(title)
                    .flatMap(DatasetRecords::of)
                    .orElse(null);
        }

        @Override
        public ViewRequest.Subject onHost(GraphDocument document) {
            return new ViewRequest.OfDataset(document.inJob(title));
        }

        @Override
        public String excuse() {
            return "Mend the problems of " + title + " to see its records";
        }
    }

    /** It is pointed at only when the user asks, since reading it connects. It needs no graph. */
    record OfTable(TableRecords rows) implements Target {
        @Override
        public String title() {
            return rows.table().source().title();
        }

        @Override
        public Records records(GraphDocument document) {
            return rows;
        }

        @Override
        public String excuse() {
            return "";
        }
    }

    record OfWatcher(Flow flow) implements Target {
        @Override
        public String title() {
            return flow.from().toString();
        }

        @Override
        public boolean existsIn(GraphDocument document) {
            return document.graph().flows().contains(flow) && document.marks().isWatched(flow);
        }

        @Override
        public @Nullable Records records(GraphDocument document) {
            Findings findings = document.findings().get();
            return findings.format(flow.from())
                    .map(format -> new WatchedRecords(
                            document.file().sandbox(),
                            document.setup().job().name(),
                            document.inJob(flow),
                            format.type(),
                            WatchedRecords.partitionsOf(flow, findings::component)))
                    .orElse(null);
        }

        @Override
        public ViewRequest.Subject onHost(GraphDocument document) {
            return new ViewRequest.OfWatcher(document.inJob(flow));
        }

        @Override
        public String excuse() {
            return "The flow has no record format yet";
        }
    }

    record OfPreview(GraphPreview.State state) implements Target {
        @Override
        public String title() {
            return Objects.requireNonNullElse(
                    state.request().namer(), state.request().from().toString());
        }

        @Override
        public @Nullable Records records(GraphDocument document) {
            RunEvent finish = state.finish();
            Optional<PortFormat> format =
                    state.findings().format(state.request().from());
            if (finish == null || !(finish.detail() instanceof Detail.Sample sample) || format.isEmpty()) {
                return null;
            }
            PreviewedRecords previewed =
                    new PreviewedRecords(sample, format.get().type(), trouble(finish));
            String namer = state.request().namer();
            return namer == null
                    ? previewed
                    : NamedRecords.of(state.findings().component(namer), previewed)
                            .orElse(null);
        }

        /** The preview has brought its own records from there, but not those of the files that they name. */
        @Override
        public ViewRequest.@Nullable Subject onHost(GraphDocument document) {
            String namer = state.request().namer();
            RunEvent finish = state.finish();
            return namer != null && finish != null && finish.detail() instanceof Detail.Sample names
                    ? new ViewRequest.OfNamedFiles(namer, state.request().from(), names)
                    : null;
        }

        @Override
        public String excuse() {
            RunEvent finish = state.finish();
            if (finish == null) {
                return "Previewing…";
            }
            return trouble(finish).isEmpty() ? new OfDataset(title()).excuse() : "No preview. " + trouble(finish);
        }

        private static String trouble(RunEvent finish) {
            Failure failure = finish.failure();
            if (failure == null) {
                return finish.status() == RunEvent.Status.CANCELLED ? "It was stopped." : "";
            }
            return (failure.component() == null ? "" : failure.component() + ": ") + failure.message();
        }
    }
}
