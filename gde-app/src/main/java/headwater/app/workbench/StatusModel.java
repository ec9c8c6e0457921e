package headwater.app.workbench;

import headwater.app.check.Finding;
import headwater.app.check.Findings;
import headwater.app.document.GraphDocument;
import headwater.app.document.StoredFile;
import headwater.app.run.RunSnapshot;
import headwater.app.theme.Figures;
import headwater.runtime.tracking.RunEvent;
import java.util.StringJoiner;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the status bar and the window's title say. */
final class StatusModel {
    private final StringProperty status = new SimpleStringProperty("");
    private final ObjectProperty<RunEvent.@Nullable Status> runStatus = new SimpleObjectProperty<>();
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObservableValue<String> activity;
    private final ObservableValue<String> title;
    private final StringProperty message = new SimpleStringProperty("");

    /** @param activity while it is not empty, it is the status */
    StatusModel(TabsModel tabs, ObservableValue<String> activity) {
        this.activity = activity;
        graph = tabs.job();
        activity.subscribe(text -> refresh());
        graph.flatMap(GraphDocument::findings).subscribe(findings -> refresh());
        graph.flatMap(document -> document.run().snapshot()).subscribe(run -> refresh());
        graph.flatMap(document -> document.run().output()).subscribe(output -> refresh());
        title = tabs.active()
                .flatMap(document ->
                        document.file().history().modified().map(modified -> titleOf(document.file(), modified)))
                .orElse("Headwater");
    }

    /** How the run is going, or else whether the graph can run. */
    ReadOnlyStringProperty status() {
        return status;
    }

    ReadOnlyObjectProperty<RunEvent.@Nullable Status> runStatus() {
        return runStatus;
    }

    /** The last thing that the job has said. */
    ReadOnlyStringProperty message() {
        return message;
    }

    ObservableValue<String> title() {
        return title;
    }

    private void refresh() {
        GraphDocument document = graph.getValue();
        boolean isWaiting = !activity.getValue().isEmpty();
        RunSnapshot run = document == null || isWaiting ? null : document.job().currentRun();
        runStatus.set(run == null ? null : run.event().status());
        if (document == null || run == null) {
            status.set(document == null || isWaiting ? activity.getValue() : readiness(document));
            message.set("");
            return;
        }
        String started = document.run().recalled().get();
        status.set((started.isEmpty() ? "" : "Run of " + started + ": ") + run.summary());
        String said = run.event().isFinish() || !started.isEmpty()
                ? String.join("\n", run.event().messages())
                : document.run().output().get().stripTrailing();
        message.set(said.substring(said.lastIndexOf('\n') + 1));
    }

    private static String readiness(GraphDocument document) {
        Findings findings = document.findings().get();
        if (!findings.isChecked() || document.graph().components().isEmpty()) {
            return "";
        }
        long errors = count(findings, Finding.Level.ERROR);
        long toDo = count(findings, Finding.Level.TO_DO);
        StringJoiner parts = new StringJoiner(" · ").setEmptyValue("Ready to run");
        if (errors > 0) {
            parts.add(Figures.count(errors, "error"));
        }
        if (toDo > 0) {
            parts.add(Figures.count(toDo, "thing") + " to do");
        }
        return parts.toString();
    }

    private static long count(Findings findings, Finding.Level level) {
        return findings.all().stream()
                .filter(finding -> finding.level() == level)
                .count();
    }

    private static String titleOf(StoredFile<?> file, boolean modified) {
        return (modified ? "• " : "") + file.name() + " – "
                + file.sandbox().root().getFileName() + " – Headwater";
    }
}
