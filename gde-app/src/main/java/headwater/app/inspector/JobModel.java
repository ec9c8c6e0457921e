package headwater.app.inspector;

import headwater.app.document.GraphDocument;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Value;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits to what a graph says of its whole job: checkpoints and scripts. */
record JobModel(GraphDocument document) {

    /** Those that have components, and any others that have a checkpoint, so that it can be removed. */
    List<Integer> phases() {
        return Stream.concat(document.findings().get().phases().stream(), job().checkpoints().stream())
                .distinct()
                .sorted()
                .toList();
    }

    boolean hasCheckpoint(int phase) {
        return job().checkpoints().contains(phase);
    }

    void setCheckpoint(int phase, boolean hasOne) {
        document.edit(graph -> graph.withJob(graph.job().withCheckpoint(phase, hasOne)));
    }

    @Nullable
    Value script(boolean isStart) {
        return isStart ? job().startScript() : job().endScript();
    }

    /** For a script that is kept in a file, the text is the file's path. */
    void typeScript(boolean isStart, String text) {
        Value value = text.isEmpty() ? null : script(isStart) instanceof Value.File ? Value.file(text) : Value.of(text);
        document.edit(
                List.of("script", isStart),
                graph -> graph.withJob(graph.job()
                        .withScripts(
                                isStart ? value : graph.job().startScript(),
                                isStart ? graph.job().endScript() : value)));
    }

    private JobSettings job() {
        return document.graph().job();
    }
}
