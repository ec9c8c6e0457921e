package headwater.editor.grid;

import headwater.dml.assist.Analysis;
import headwater.editor.Controls;
import headwater.editor.Mark;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A view of a DML text as rows. */
public abstract class Grid extends VBox {

    private final HBox bar = new HBox(2);

    Grid() {
        bar.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("dml-grid-view");
        setMinSize(0, 0);
    }

    abstract CellTable<?> table();

    /** The buttons, which the owner places. */
    public Node commands() {
        return bar;
    }

    /** Shows a text. This is how an edit comes back from the owner, too. */
    public void show(String text) {
        table().show(text);
    }

    public void setMarks(List<Mark> marks) {
        table().setMarks(marks);
    }

    public void setAnalysis(Analysis analysis) {
        table().editor.setAnalysis(analysis);
    }

    /** Selects the first row that starts at or after an offset. */
    public void selectFrom(int offset) {
        table().selectFrom(offset);
    }

    /** Renames the selected field wherever it is used. */
    public abstract void rename();

    @Override
    public void requestFocus() {
        table().requestFocus();
    }

    public void dispose() {
        table().editor.dispose();
    }

    /** Puts the commands that all grids have after a grid's own, and gives them their keys. */
    final void layOut(
            Node body, List<Node> own, Runnable add, Runnable remove, Consumer<Boolean> move, Node... notices) {

        bar.getChildren().addAll(own);
        bar.getChildren()
                .addAll(
                        Controls.button("arrow-up", "", "Move up (Alt+Up)", () -> move.accept(false)),
                        Controls.button("arrow-down", "", "Move down (Alt+Down)", () -> move.accept(true)),
                        Controls.button("delete-outline", "", "Delete the row (Delete)", remove));
        table().setKey("Insert", add);
        table().setKey("Delete", remove);
        table().setKey("Alt+Up", () -> move.accept(false));
        table().setKey("Alt+Down", () -> move.accept(true));
        table().setKey("F2", this::rename);
        Label complaint = Controls.styled(new Label(), "dml-notice", "dml-complaint");
        complaint.textProperty().bind(table().complaint);
        complaint.visibleProperty().bind(table().complaint.isNotEmpty());
        complaint.managedProperty().bind(complaint.visibleProperty());
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(body, complaint);
        getChildren().addAll(notices);
    }
}
