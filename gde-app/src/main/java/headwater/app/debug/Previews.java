package headwater.app.debug;

import headwater.app.diagram.Pin;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphPreview;
import headwater.components.manyfiles.NamedFiles;
import headwater.graph.component.Port;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a preview of the selection would be of. */
public final class Previews {
    private static final int RECORDS = 1000;
    private static final int NAMING_RECORDS = 100_000;

    private Previews() {}

    /** The selected flow; for a box, its first output, or if it has none its input. */
    public static Optional<GraphPreview.Request> ofSelection(GraphDocument document) {
        Selection selection = document.selection().get();
        return selection
                .onlyFlow()
                .map(flow -> of(document.inJob(flow), RECORDS, null))
                .or(() -> selection
                        .onlyComponent()
                        .flatMap(label -> firstOutput(document, label)
                                .map(port -> new GraphPreview.Request(document.inJob(port), null, RECORDS, null))
                                .or(() -> input(document, label).map(flow -> of(flow, RECORDS, null)))));
    }

    /** The preview that finds the files of the selected Read or Write Multiple Files. */
    public static Optional<GraphPreview.Request> ofNamedFiles(GraphDocument document) {
        return document.selection()
                .get()
                .onlyComponent()
                .filter(label -> document.findings()
                        .get()
                        .component(label)
                        .flatMap(checked -> NamedFiles.of(checked.settings()))
                        .isPresent())
                .flatMap(label -> input(document, label).map(flow -> of(flow, NAMING_RECORDS, document.inJob(label))));
    }

    private static GraphPreview.Request of(Flow flow, int records, @Nullable String namer) {
        return new GraphPreview.Request(flow.from(), flow.to(), records, namer);
    }

    private static Optional<Endpoint> firstOutput(GraphDocument document, String label) {
        return Optional.ofNullable(document.diagram().get().boxes().get(label)).stream()
                .flatMap(box -> box.face().pins().stream())
                .filter(pin -> pin.port().side() == Port.Side.RIGHT)
                .map(Pin::endpoint)
                .findFirst();
    }

    private static Optional<Flow> input(GraphDocument document, String label) {
        return document.graph().flows().stream()
                .filter(flow -> flow.to().component().equals(label))
                .map(document::inJob)
                .findFirst();
    }
}
