package headwater.app.testing;

import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.check.Finding;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.project.testing.TestFiles;
import headwater.project.testing.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list of tests, beside what the chosen one found. */
public final class TestsView extends VBox {

    private final ListView<TestsModel.Entry> tests;

    public TestsView(TestsModel model, ActionRegistry actions, Consumer<Path> open) {
        Label summary = Widgets.label("", "muted");
        summary.setId("tests-summary");
        summary.textProperty().bind(model.summary());
        Button stop = ActionControls.button(actions.named("Stop Tests"), "flat");
        Widgets.showWhile(stop, model.running());
        HBox bar = Widgets.styled(
                Widgets.row(
                        6,
                        ActionControls.button(actions.named("Run All Tests"), "flat"),
                        ActionControls.button(actions.named("Test This Graph"), "flat"),
                        stop,
                        summary,
                        Widgets.spacer(),
                        ActionControls.button(actions.named("Save This Run as a Test"), "flat")),
                "data-bar");

        tests = new ListView<>(model.entries());
        tests.setId("tests");
        tests.setPlaceholder(Widgets.label("This sandbox has no tests yet", "muted"));
        tests.setCellFactory(list -> new EntryCell());
        tests.setPrefWidth(340);
        tests.setMinWidth(200);
        Widgets.onActivate(
                tests,
                () -> Optional.ofNullable(tests.getSelectionModel().getSelectedItem())
                        .map(model::fileOf)
                        .ifPresent(open));

        ListView<String> details = Widgets.lines(FXCollections.observableArrayList());
        details.setId("test-details");
        details.setPlaceholder(
                Widgets.label("A test that fails shows here what differed. Double-click one to open it", "muted"));
        tests.getSelectionModel()
                .selectedItemProperty()
                .subscribe(entry -> details.getItems()
                        .setAll(
                                entry == null || entry.verdict() == null
                                        ? List.of()
                                        : entry.verdict().details()));
        model.entries().addListener((ListChangeListener<TestsModel.Entry>) change -> showFirstTrouble());
        showFirstTrouble();
        getChildren().addAll(bar, Widgets.growing(new HBox(tests, Widgets.growing(details))));
    }

    @Override
    public void requestFocus() {
        tests.requestFocus();
    }

    private void showFirstTrouble() {
        TestsModel.Entry chosen = tests.getSelectionModel().getSelectedItem();
        if (chosen == null || !isTrouble(chosen)) {
            tests.getItems().stream().filter(TestsView::isTrouble).findFirst().ifPresent(entry -> {
                tests.getSelectionModel().select(entry);
                tests.scrollTo(entry);
            });
        }
    }

    private static boolean isTrouble(TestsModel.Entry entry) {
        return entry.verdict() != null && entry.verdict().result() != Verdict.Result.PASS;
    }

    private static final class EntryCell extends ListCell<TestsModel.Entry> {

        @Override
        protected void updateItem(TestsModel.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(entry == null ? null : entry.name().substring(TestFiles.FOLDER.length() + 1));
            setGraphic(entry == null ? null : markOf(entry.verdict()));
        }

        private static Node markOf(@Nullable Verdict verdict) {
            if (verdict == null) {
                return Icons.symbol("circle-outline");
            }
            return switch (verdict.result()) {
                case PASS -> Icons.symbol("check-circle", "passed");
                case FAIL -> Icons.symbol("close-circle", "error");
                case ERROR -> Icons.level(Finding.Level.WARNING);
            };
        }
    }
}
