package headwater.app.workbench;

import static headwater.app.action.Action.window;
import static java.util.Objects.requireNonNull;

import headwater.app.action.ActionRegistry;
import headwater.app.dialog.Dialogs;
import headwater.app.dialog.Explanations;
import headwater.app.document.GraphDocument;
import headwater.app.document.NewFiles;
import headwater.app.run.Invocation;
import headwater.app.run.RunOn;
import headwater.app.testing.TestsModel;
import headwater.graph.component.Kind;
import headwater.graph.file.GraphFile;
import headwater.project.testing.TestFiles;
import headwater.project.testing.TestRecorder;
import headwater.runtime.job.Preview;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Defines the actions that run graph tests and make them. */
final class TestActions {

    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final TestsModel tests;
    private final Dialogs dialogs;

    TestActions(WorkbenchModel model) {
        this.model = model;
        tabs = model.tabs();
        tests = model.tests();
        dialogs = model.services().dialogs();
    }

    void addTo(ActionRegistry registry) {
        var idle = model.tree().sandbox().isNotNull().and(tests.running().not());
        var hasGraph = idle.and(tabs.graph().isNotNull());
        registry.addGroup(
                "Run",
                window(
                        "Run All Tests",
                        "Shortcut+Shift+T",
                        idle,
                        () -> run(requireNonNull(model.tree().sandbox().get()).root())),
                window(
                        "Test This Graph",
                        "Shortcut+T",
                        hasGraph,
                        () -> run(graph().file().path())),
                window("Stop Tests", "", tests.running(), tests::stop),
                window("Save This Run as a Test…", "", hasGraph, () -> save(graph())));
    }

    private GraphDocument graph() {
        return requireNonNull(tabs.job().getValue());
    }

    private void run(Path path) {
        model.panelRequests().send(WorkbenchModel.Panel.TESTS);
        afterSaving("Could not run the tests", () -> tests.run(path));
    }

    private void save(GraphDocument graph) {
        String name = "Name";
        String records = "Records";
        Path folder = graph.file().sandbox().resolve(TestFiles.FOLDER);
        Function<Map<String, String>, Path> file = answers ->
                folder.resolve(answers.getOrDefault(name, "").strip().replaceFirst("(\\.test)?$", TestFiles.EXTENSION));
        dialogs.ask(
                        "Save this run as a test",
                        "Save",
                        List.of(
                                new Dialogs.Question(
                                        name,
                                        "a file in test/, with the inputs' records as they are now and what the graph makes of them",
                                        graph.file().name().replace(GraphFile.EXTENSION, "_run"),
                                        false),
                                new Dialogs.Question(
                                        records,
                                        "the most to take from each input; the whole test may have "
                                                + TestRecorder.MOST_MEGABYTES + " MB",
                                        Integer.toString(TestRecorder.USUAL_RECORDS),
                                        false)),
                        answers -> NewFiles.objectionToName(
                                        answers.getOrDefault(name, "").strip())
                                .or(() -> Optional.of(file.apply(answers))
                                        .filter(Files::exists)
                                        .map(taken -> taken.getFileName() + " exists already."))
                                .or(() -> Optional.ofNullable(new Kind.WholeNumber(1, TestRecorder.MOST_RECORDS)
                                                .objection(answers.getOrDefault(records, "")))
                                        .map(why -> records + ": " + why)))
                .ifPresent(answers -> afterSaving(
                        "Could not save the test",
                        () -> save(graph, file.apply(answers), List.of("--records=" + answers.get(records)))));
    }

    /** The command refuses at first to query a database or run a program, and the user is then asked. */
    private CompletableFuture<Void> save(GraphDocument graph, Path file, List<String> options) {
        Invocation run = graph.setup().invocation();
        return graph.run()
                .perform(
                        new Invocation(run.graph(), run.arguments(), run.secrets(), RunOn.HERE),
                        "test",
                        Stream.concat(Stream.of("--save=" + file.getFileName()), options.stream())
                                .toList())
                .thenAccept(said -> {
                    tabs.filesChanged();
                    tabs.open(file);
                    model.panelRequests().send(WorkbenchModel.Panel.TESTS);
                    dialogs.tell("Saved the test", said);
                })
                .exceptionallyCompose(failure -> {
                    String reason = Explanations.of(failure);
                    if (!reason.contains(Preview.CONSENT) || options.contains(Preview.CONSENT)) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    return dialogs.choose(
                                            "Reach outside the sandbox?",
                                            reason.substring(0, reason.lastIndexOf(';')) + ".",
                                            "Allow")
                                    .isEmpty()
                            ? CompletableFuture.completedFuture(null)
                            : save(graph, file, List.of(options.get(0), Preview.CONSENT));
                });
    }

    private void afterSaving(String failureTitle, Supplier<CompletableFuture<Void>> work) {
        dialogs.tellIfFails(
                failureTitle,
                tabs.reloadAndSave()
                        .thenCompose(saved -> saved ? work.get() : CompletableFuture.completedFuture(null)));
    }
}
