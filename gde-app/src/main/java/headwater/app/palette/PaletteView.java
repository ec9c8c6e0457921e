package headwater.app.palette;

import headwater.app.action.ActionControls;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.component.Declaration;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The palette, floating over the window while it is open. */
public final class PaletteView extends VBox {
    private final TextField search = Widgets.styled(new TextField(), ActionControls.SCRATCH_TEXT);
    private final ListView<PaletteModel.Entry> list;
    private final PaletteModel model;
    private @Nullable Node focusedBefore;

    public PaletteView(PaletteModel model) {
        this.model = model;
        list = new ListView<>(model.matches());
        list.setCellFactory(view -> new EntryCell());
        list.setPlaceholder(Widgets.label("Nothing matches", "muted"));
        list.setFocusTraversable(false);
        list.setOnMouseClicked(event -> chooseSelected());
        model.matches().subscribe(() -> Platform.runLater(() -> list.scrollTo(0)));
        model.search().subscribe(() -> list.getSelectionModel().selectFirst());
        search.setId("palette-search");
        search.textProperty().bindBidirectional(model.search());
        search.promptTextProperty().bind(model.prompt());
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        getStyleClass().add("palette");
        setMaxSize(480, 360);
        setVisible(false);
        getChildren().addAll(search, list);
        model.showing().subscribe((before, showing) -> show(showing));
        // Its own focusWithin does not report the first time that the keyboard leaves.
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe((before, owner) -> {
            if (isVisible() && !search.equals(owner) && !list.equals(owner)) {
                focusedBefore = null;
                model.close();
            }
        });
    }

    private void show(boolean showing) {
        if (showing) {
            focusedBefore = getScene().getFocusOwner();
            setVisible(true);
            list.getSelectionModel().selectFirst();
            search.requestFocus();
        } else {
            if (focusedBefore != null) {
                focusedBefore.requestFocus();
            }
            setVisible(false);
        }
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case ESCAPE -> model.close();
            case ENTER -> chooseSelected();
            case DOWN -> step(1);
            case UP -> step(-1);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int rows) {
        if (!model.matches().isEmpty()) {
            int row = Math.floorMod(
                    list.getSelectionModel().getSelectedIndex() + rows,
                    model.matches().size());
            list.getSelectionModel().select(row);
            list.scrollTo(Math.max(0, row - 5));
        }
    }

    private void chooseSelected() {
        if (!model.matches().isEmpty()) {
            model.choose(
                    model.matches().get(Math.max(0, list.getSelectionModel().getSelectedIndex())));
        }
    }

    private static final class EntryCell extends ListCell<PaletteModel.Entry> {
        @Override
        protected void updateItem(PaletteModel.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            if (entry == null) {
                setGraphic(null);
                return;
            }
            Declaration component = entry.component();
            setGraphic(Widgets.row(
                    8,
                    component == null
                            ? Icons.symbol("chevron-right")
                            : Icons.component(component.type(), component.category(), 16),
                    Widgets.label(entry.name()),
                    Widgets.spacer(),
                    Widgets.label(entry.note(), "caption")));
        }
    }
}
