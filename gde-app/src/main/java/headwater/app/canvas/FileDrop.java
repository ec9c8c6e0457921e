package headwater.app.canvas;

import headwater.app.dialog.Dialogs;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import headwater.project.infer.Inference;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import headwater.project.proposal.Proposal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;

/** Makes a box of a file that is dropped on the canvas: a subgraph of a graph, and otherwise a reader with its format. */
final class FileDrop {
    private static final String ADD = "Add";

    private final CanvasModel canvas;
    private final Path file;
    private final Point2D centre;
    private final Dialogs dialogs;
    private final Sandbox sandbox;
    private final String name;

    FileDrop(CanvasModel canvas, Path file, Point2D centre) {
        this.canvas = canvas;
        this.file = file;
        this.centre = centre;
        dialogs = canvas.document().services().dialogs();
        sandbox = canvas.document().file().sandbox();
        name = String.valueOf(file.getFileName());
    }

    void start() {
        if (hasExtension("mp")) {
            add(GraphComponent.of(Subgraph.TYPE).withGraph(new Subgraph.Linked(sandbox.portable(file))));
        } else if (hasExtension("dml|xfr")) {
            dialogs.tell(name + " holds no data", "Choose it for a port or a transform in the inspector.");
        } else if (hasExtension("dbc|sql")) {
            dialogs.tell(name + " holds no data", "Open a .dbc file's row in the sandbox, and drag one of its tables.");
        } else if (hasExtension("json|jsonl|ndjson")) {
            add(reader("read-json"));
        } else {
            infer(Choices.NONE);
        }
    }

    private void infer(Choices choices) {
        canvas.activity().set("Reading " + name + " to find its format…");
        CompletableFuture<Proposal> inferring = canvas.document()
                .services()
                .background()
                .scan(() -> {
                    if (!Files.isRegularFile(file)) {
                        throw new IOException("it is not an ordinary file");
                    }
                    return Inference.propose(file, choices);
                });
        dialogs.tellIfFails(
                "Could not read " + name,
                inferring
                        .whenComplete((proposal, failure) -> canvas.activity().set(""))
                        .thenAccept(this::offer)
                        .exceptionallyCompose(failure -> {
                            if (failure.getCause() instanceof NoProposal doubt) {
                                settle(doubt, choices);
                                return CompletableFuture.completedFuture(null);
                            }
                            return CompletableFuture.failedFuture(failure);
                        }));
    }

    private void settle(NoProposal doubt, Choices choices) {
        Choice question = doubt.question();
        String reason = String.valueOf(doubt.getMessage());
        if (question == null || doubt.answers().isEmpty() || choices.get(question) != null) {
            dialogs.choose(
                            "No format suits " + name,
                            reason + "\n\nAdd an Input File, and write its format yourself?",
                            ADD)
                    .ifPresent(agreed -> add(reader("input-file")));
        } else {
            dialogs.choose(
                            name + " leaves a doubt",
                            reason + "\n\nChoose " + question.label() + ": " + question.help() + ".",
                            doubt.answers().toArray(String[]::new))
                    .ifPresent(answer -> infer(choices.with(question, answer)));
        }
    }

    private void offer(Proposal proposal) {
        // A copybook describes data that is elsewhere.
        GraphComponent reader =
                hasExtension("cob|cbl|cpy") ? GraphComponent.of(proposal.reader()) : reader(proposal.reader());
        for (Map.Entry<String, String> setting : proposal.settings().entrySet()) {
            reader = reader.withParameter(setting.getKey(), Value.of(setting.getValue()));
        }
        GraphComponent unformatted = reader;
        dialogs.approve(
                        "The format of " + name,
                        "This suits all of the file. You can change it now or later."
                                + (proposal.remark() == null ? "" : "\n\n" + proposal.remark()),
                        proposal.format().stripTrailing(),
                        ADD)
                .ifPresent(format -> add(unformatted.withFormat("read", Value.of(format))));
    }

    private GraphComponent reader(String type) {
        return GraphComponent.of(type).withParameter("url", Value.of(sandbox.portable(file)));
    }

    private void add(GraphComponent component) {
        int dot = name.indexOf('.', 1);
        canvas.place(dot < 0 ? name : name.substring(0, dot), component, centre);
    }

    private boolean hasExtension(String choices) {
        return name.matches("(?is).*\\.(" + choices + ")(\\.gz)?");
    }
}
