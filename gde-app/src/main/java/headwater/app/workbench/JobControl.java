package headwater.app.workbench;

import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphJob;
import headwater.app.document.Services;
import headwater.app.document.Signal;
import headwater.app.run.ResumeRefusal;
import headwater.app.run.RunOn;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Runs, resumes, rolls back and deploys the current graph. */
final class JobControl {
    private static final String ROLL_BACK = "Roll Back";
    private static final List<String> RESTART = List.of(ResumeRefusal.RESTART_OPTION);

    private final Services services;
    private final TabsModel tabs;
    private final Signal<WorkbenchModel.Panel> panelRequests;
    private final StringProperty notice;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final StringProperty activity = new SimpleStringProperty("");

    JobControl(Services services, TabsModel tabs, Signal<WorkbenchModel.Panel> panelRequests, StringProperty notice) {
        this.services = services;
        this.tabs = tabs;
        this.panelRequests = panelRequests;
        this.notice = notice;
    }

    /** Whether a run is being prepared, or another command is at work. */
    ReadOnlyBooleanProperty busy() {
        return busy;
    }

    /** What a run is waiting for before it can start, if that may take a while. */
    ReadOnlyStringProperty activity() {
        return activity;
    }

    /** Saves everything, asks what must be asked, and starts the current graph unless it has problems. */
    void run() {
        afterSaving(
                tabs.job().getValue(),
                "Could not run",
                document -> checkpointOf(document)
                        .thenCompose(checkpoint -> checkpoint.isEmpty()
                                ? start(document, List.of())
                                : offer(
                                        document,
                                        "The last run stopped after a checkpoint",
                                        "Phase " + checkpoint
                                                + " was finished and kept.\n\nResume goes on from there.\n"
                                                + "Start Over begins at the first phase, and does not undo what the checkpoint made final.",
                                        Optional.of(List.of()))));
    }

    void rollBack() {
        GraphDocument document = tabs.job().getValue();
        if (document != null
                && services.dialogs()
                        .choose(
                                "Roll back " + document.title() + "?",
                                "A failed job's files go back to its last checkpoint, and the job is forgotten, so that the next run begins at the first phase.",
                                ROLL_BACK)
                        .isPresent()) {
            work("Could not roll back " + document.title(), () -> rollBack(document));
        }
    }

    void deploy() {
        afterSaving(tabs.job().getValue(), "Could not deploy", document -> deploy(document, List.of()));
    }

    void deployAsBundle() {
        afterSaving(
                tabs.job().getValue(),
                "Could not deploy",
                document -> services.dialogs()
                        .askOne(
                                "Deploy as a bundle",
                                "Deploy",
                                new Dialogs.Question(
                                        "Archive",
                                        "the scripts, the sandbox's definitions and the engine, as .tar.gz or .zip",
                                        "run/" + document.setup().job().name() + ".tar.gz",
                                        false),
                                name -> name.isEmpty() ? Optional.of("Name the file to write.") : Optional.empty())
                        .map(archive -> deploy(document, List.of("--bundle=" + archive)))
                        .orElseGet(JobControl::nothing));
    }

    private CompletableFuture<Void> deploy(GraphDocument document, List<String> options) {
        return document.run()
                .perform(document.setup().invocation().withoutValues(), "deploy", options)
                .thenAccept(said -> {
                    tabs.filesChanged();
                    services.dialogs().tell("Deployed " + document.title(), said);
                });
    }

    private CompletableFuture<Void> rollBack(GraphDocument document) {
        return document.run()
                .perform(document.setup().invocation(), "rollback", List.of())
                .thenAccept(said -> {
                    document.run().dismissFailure();
                    tabs.filesChanged();
                    services.dialogs().tell(ROLL_BACK, said);
                });
    }

    /** @param resuming the options with which the job would resume, if it can */
    private CompletableFuture<Void> offer(
            GraphDocument document, String title, String message, Optional<List<String>> resuming) {
        String[] choices = Stream.of(ResumeRefusal.RESUME, ResumeRefusal.START_OVER, ROLL_BACK)
                .skip(resuming.isPresent() ? 0 : 1)
                .toArray(String[]::new);
        return services.dialogs()
                .choose(title, message + "\nRoll Back forgets the failed job, and runs nothing.", choices)
                .map(choice -> switch (choice) {
                    case ResumeRefusal.RESUME -> start(document, resuming.orElseThrow());
                    case ResumeRefusal.START_OVER -> start(document, RESTART);
                    default -> rollBack(document);
                })
                .orElseGet(JobControl::nothing);
    }

    private CompletableFuture<Void> start(GraphDocument document, List<String> options) {
        document.run().onRefusal(refusal -> {
            if (tabs.documents().contains(document)) {
                document.run().dismissFailure();
                afterSaving(
                        document,
                        "Could not run",
                        same -> offer(
                                document,
                                "The job has changed since its checkpoint",
                                refusal.message(),
                                refusal.canResume()
                                        ? Optional.of(List.of(ResumeRefusal.RESUME_OPTION))
                                        : Optional.empty()));
            }
        });
        return document.job().start(options).thenAccept(outcome -> follow(document, outcome));
    }

    private void follow(GraphDocument document, GraphJob.Start outcome) {
        if (!tabs.documents().contains(document)) {
            // Its tab was closed while it was being checked.
            services.dialogs()
                    .tellIfFails(
                            "Could not stop " + document.title(), document.run().stop());
        } else if (outcome == GraphJob.Start.STARTED) {
            panelRequests.send(WorkbenchModel.Panel.TRACKING);
            if (!document.setup().runOn().get().canDebug()
                    && !document.marks().all().getValue().isEmpty()) {
                notice.set("Watchers and breakpoints do nothing on Spark");
            }
        } else if (outcome == GraphJob.Start.REFUSED) {
            tabs.active().set(document);
            panelRequests.send(WorkbenchModel.Panel.PROBLEMS);
            notice.set("Not run: mend the problems first");
        }
    }

    private void afterSaving(
            @Nullable GraphDocument document, String failure, Function<GraphDocument, CompletableFuture<Void>> task) {
        if (document != null) {
            work(
                    failure + " " + document.title(),
                    () -> tabs.reloadAndSave().thenCompose(saved -> saved ? task.apply(document) : nothing()));
        }
    }

    private void work(String failureTitle, Supplier<CompletableFuture<Void>> task) {
        busy.set(true);
        services.dialogs().tellIfFails(failureTitle, task.get().whenComplete((done, failure) -> busy.set(false)));
    }

    private CompletableFuture<String> checkpointOf(GraphDocument document) {
        RunOn place = document.setup().runOn().get();
        activity.set(place.isHost() ? "Connecting to " + place.name() + "…" : "");
        return services.background()
                .scan(document.job().records()::checkpoint)
                .whenComplete((phase, failure) -> activity.set(""));
    }

    private static CompletableFuture<Void> nothing() {
        return CompletableFuture.completedFuture(null);
    }
}
