package headwater.app.workbench;

import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.palette.PaletteView;
import headwater.app.theme.Icons;
import headwater.app.theme.Theme;
import java.util.Map;
import java.util.Objects;
import java.util.Timer;
import java.util.TimerTask;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Puts the workbench on a stage, and ties it to the desktop. */
public final class WorkbenchWindow implements WorkbenchActions.Desktop {
    private static final double SCREEN_MARGIN = 16;
    private static final double LEAST_WIDTH = 900;
    private static final double LEAST_HEIGHT = 560;
    private static final long AUTOSAVE_MILLISECONDS = 2000;

    private final Stage stage;
    private final WorkbenchModel model;
    private final TabsModel tabs;
    private final ActionRegistry actions;
    private final StatusModel status;

    private WorkbenchWindow(Stage stage, WorkbenchModel model) {
        this.stage = stage;
        this.model = model;
        tabs = model.tabs();
        actions = WorkbenchActions.of(model, this);
        status = new StatusModel(tabs, model.jobs().activity());
    }

    /** Fills a stage and shows it. */
    public static void show(Stage stage, WorkbenchModel model) {
        new WorkbenchWindow(stage, model).show();
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    @Override
    public void setClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public void quit() {
        model.services()
                .dialogs()
                .tellIfFails("Could not close the window", model.closeAll().thenAccept(closed -> {
                    if (closed) {
                        stage.hide();
                    }
                }));
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        StackPane root = new StackPane();
        Scene scene = new Scene(root);
        stage.setWidth(Math.min(model.remembered().size("width", 1600), screen.getWidth() - SCREEN_MARGIN));
        stage.setHeight(Math.min(model.remembered().size("height", 960), screen.getHeight() - 4 * SCREEN_MARGIN));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        Theme.install(scene, model.dark());
        WorkArea workArea = new WorkArea(model, actions, new Dimension2D(stage.getWidth(), stage.getHeight()));
        BorderPane frame = new BorderPane(workArea);
        frame.setTop(new VBox(ActionControls.menuBar(actions), new Toolbar(model, actions)));
        frame.setBottom(new StatusBar(model, status));
        PaletteView palette = new PaletteView(model.palette());
        StackPane.setAlignment(palette, Pos.TOP_CENTER);
        StackPane.setMargin(palette, new Insets(84, 0, 0, 0));
        root.getChildren().addAll(frame, palette);
        ActionControls.installShortcuts(scene, actions);
        // An animation would keep the window waking sixty times a second.
        Timer autosave = new Timer("autosave", true);
        autosave.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        Platform.runLater(model::autosave);
                    }
                },
                AUTOSAVE_MILLISECONDS,
                AUTOSAVE_MILLISECONDS);
        Subscription reloading = stage.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                tabs.reloadChangedFiles();
            }
        });
        stage.setOnHidden(event -> {
            workArea.remember();
            autosave.cancel();
            model.remembered().putSize("width", stage.getWidth());
            model.remembered().putSize("height", stage.getHeight());
            reloading.unsubscribe();
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        status.title().subscribe(stage::setTitle);

        stage.setScene(scene);
        holdSizeWhileAppearing();
        stage.show();
        stage.getIcons().setAll(Icons.windowIcon(scene));
    }

    /** Under some X11 window managers, JavaFX 21 shrinks a new window to its least size, whatever was asked for. */
    private void holdSizeWhileAppearing() {
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());

        PauseTransition appearing = new PauseTransition(Duration.seconds(2));
        appearing.setOnFinished(event -> {
            stage.setMinWidth(Math.min(LEAST_WIDTH, stage.getWidth()));
            stage.setMinHeight(Math.min(LEAST_HEIGHT, stage.getHeight()));
        });
        stage.setOnShown(event -> Platform.runLater(appearing::play));
    }
}
