package headwater.app.document;

import headwater.app.check.Findings;
import headwater.app.dialog.Explanations;
import headwater.app.run.RunModel;
import headwater.graph.file.GraphFile;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.runtime.job.Preview;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Runs what lies upstream of a flow on the first records, in a process of its own. The graph need not be saved. */
public final class GraphPreview {
    private static final String ALLOW = "Allow";

    /**
     * What to preview, by the whole job's labels.
     *
     * @param to which of the port's flows, if it has any
     * @param namer the component to show the files of, which these records name; null to show the records
     */
    public record Request(
            Endpoint from,
            @Nullable Endpoint to,
            int records,
            @Nullable String namer) {}

    /**
     * How a preview stands.
     *
     * @param findings the check of the graph that it runs
     * @param finish null while it runs
     */
    public record State(
            Request request, Findings findings, @Nullable RunEvent finish) {}

    private final GraphDocument document;
    private final ReadOnlyObjectWrapper<@Nullable State> state = new ReadOnlyObjectWrapper<>();
    private @Nullable RunModel latest;

    GraphPreview(GraphDocument document) {
        this.document = document;
    }

    /** Null before the first. */
    public ReadOnlyObjectProperty<@Nullable State> state() {
        return state.getReadOnlyProperty();
    }

    /** Stops any earlier one. It asks before it runs a program, queries a database or reads a pipe. */
    public CompletableFuture<Void> start(Request request) {
        Graph graph = document.graph();
        return document.job()
                .checkWithAnswers(graph, "Preview")
                .thenCompose(checked -> checked.map(findings -> run(graph, new State(request, findings, null), false))
                        .orElse(CompletableFuture.completedFuture(null)));
    }

    public CompletableFuture<Void> stop() {
        return latest == null ? CompletableFuture.completedFuture(null) : latest.stop();
    }

    private CompletableFuture<Void> run(Graph graph, State begun, boolean mayReachOutside) {
        Services services = document.services();
        RunModel process = new RunModel(services.gde(), services.background());
        var unused = stop();
        latest = process;
        state.set(begun);
        Request request = begun.request();
        Path draft = document.file().sandbox().stateFolder().resolve("previews").resolve(UUID.randomUUID() + ".json");
        List<String> options = new ArrayList<>(List.of("--draft=" + draft, "--records=" + request.records()));
        if (request.to() != null) {
            options.add("--to=" + request.to());
        }
        if (mayReachOutside) {
            options.add(Preview.CONSENT);
        }
        return services.background()
                .withFiles(() -> {
                    TextFiles.replace(draft, GraphFile.canonicalText(graph));
                    return draft;
                })
                .thenCompose(written -> process.preview(document.setup().invocation(), request.from(), options))
                .exceptionally(problem -> new RunEvent(
                        RunEvent.Status.FAILED,
                        0,
                        List.of(),
                        List.of(),
                        new Failure(null, Explanations.of(problem), null)))
                .thenCompose(finish -> services.background().withFiles(() -> {
                    Files.deleteIfExists(draft);
                    return finish;
                }))
                .thenCompose(finish -> {
                    if (process.equals(latest)) {
                        state.set(new State(request, begun.findings(), finish));
                        if (isAllowed(finish)) {
                            return run(graph, begun, true);
                        }
                    }
                    return CompletableFuture.completedFuture(null);
                });
    }

    private boolean isAllowed(RunEvent finish) {
        Failure failure = finish.failure();
        return finish.detail() instanceof Detail.Choice
                && failure != null
                && document.services()
                        .dialogs()
                        .choose("Let the preview reach outside?", failure.message(), ALLOW)
                        .isPresent();
    }
}
