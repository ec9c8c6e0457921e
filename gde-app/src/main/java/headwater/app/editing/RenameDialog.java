package headwater.app.editing;

import headwater.app.check.Finding;
import headwater.app.theme.Figures;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.project.rename.DmlText;
import headwater.project.rename.Renaming;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks for a field's new name, over every line that it would change. */
public final class RenameDialog extends Dialog<ButtonType> {
    private static final int CONTEXT = 36;

    private final RenameModel model;
    private final ListView<Supplier<Node>> changes = Widgets.styled(new ListView<>(), "rename-changes");
    private final Label summary = Widgets.paragraph("", "caption", "rename-summary");
    private final Label objection = Widgets.paragraph("", "live-reason");

    private RenameDialog(Window owner, RenameModel model) {
        this.model = model;
        initOwner(owner);
        setTitle("Headwater");
        setHeaderText("Rename " + model.oldName());
        setResizable(true);
        TextField name = Widgets.styled(new TextField(), "code", "rename-name");
        name.textProperty().bindBidirectional(model.name());
        changes.setFocusTraversable(false);
        changes.setCellFactory(same -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Supplier<Node> row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setGraphic(row == null ? null : row.get());
            }
        });
        VBox content = new VBox(10, name, objection, Widgets.growing(changes), summary);
        content.setPrefSize(720, 420);
        getDialogPane().setContent(content);
        ButtonType accept = new ButtonType("Rename and Save", ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        getDialogPane()
                .lookupButton(accept)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(() -> !model.isReady(), model.plan(), model.name()));
        model.plan().subscribe(this::showPlan);
        setOnShown(event -> Platform.runLater(() -> {
            name.requestFocus();
            name.selectAll();
        }));
        resultProperty().subscribe((before, choice) -> {
            if (accept.equals(choice)) {
                model.apply();
            }
        });
    }

    public static void show(Window owner, RenameModel model) {
        new RenameDialog(owner, model).show();
    }

    private void showPlan(RenameModel.Plan plan) {
        objection.setText(plan.objection());
        Renaming renaming = plan.renaming();
        Widgets.setState(changes, "stale", renaming == null);
        if (renaming == null) {
            return;
        }
        List<Supplier<Node>> rows = new ArrayList<>();
        renaming.cautions().forEach(caution -> rows.add(() -> caution(caution)));
        DmlText last = null;
        for (Renaming.Line line : renaming.lines()) {
            if (!line.text().equals(last)) {
                rows.add(() -> Widgets.label(model.describe(line.text()), "strong", "small-print", "rename-place"));
            }
            last = line.text();
            rows.add(() -> line(line, renaming));
        }
        changes.getItems().setAll(rows);
        int places = renaming.lines().stream()
                .mapToInt(line -> line.offsets().size())
                .sum();
        int files =
                renaming.before().graphs().size() + renaming.before().texts().size();
        summary.setText(Figures.count(places, "place") + " in " + Figures.count(files, "file")
                + ". Each file is saved, with any other edits that it has; one Undo takes the renaming back in all.");
    }

    private Node caution(String text) {
        Label label = Widgets.paragraph(text, "small-print", "rename-caution");
        label.setGraphic(Icons.level(Finding.Level.WARNING));
        label.setPrefWidth(660);
        return label;
    }

    private static Node line(Renaming.Line line, Renaming renaming) {
        Label number = Widgets.label(Integer.toString(line.number()), "code", "muted");
        number.setMinWidth(44);
        HBox row = Widgets.row(0, number);
        String old = line.old();
        int copied = Math.max(
                old.length() - old.stripLeading().length(), line.offsets().get(0) - CONTEXT);
        for (int offset : line.offsets()) {
            row.getChildren()
                    .addAll(code(old.substring(copied, offset), "rename-kept"), code(renaming.from(), "rename-old"));
            if (!renaming.to().equals(renaming.from())) {
                row.getChildren().add(code(renaming.to(), "rename-new"));
            }
            copied = offset + renaming.from().length();
        }
        row.getChildren().add(Widgets.label(old.substring(copied), "code"));
        return row;
    }

    private static Node code(String text, String styleClass) {
        Label label = Widgets.label(text, "code", styleClass);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }
}
