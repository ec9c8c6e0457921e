package headwater.app;

import headwater.app.background.Background;
import headwater.app.check.Catalogs;
import headwater.app.dialog.Dialogs;
import headwater.app.dialog.WindowDialogs;
import headwater.app.document.Services;
import headwater.app.workbench.Remembered;
import headwater.app.workbench.WorkbenchModel;
import headwater.app.workbench.WorkbenchWindow;
import headwater.components.Library;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.prefs.Preferences;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Puts the workbench together from the real services. */
public final class WorkbenchApplication extends Application {

    private final Set<String> reported = new HashSet<>();

    @Override
    public void start(Stage stage) {
        Dialogs dialogs = new WindowDialogs(stage);
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> reportFault(failure, dialogs));
        Preferences preferences = Preferences.userNodeForPackage(WorkbenchApplication.class);
        Services services = new Services(
                new Catalogs(Library.catalog()),
                Background.threads(Platform::runLater),
                dialogs,
                List.of(System.getProperty("headwater.launcher", "gde")));
        WorkbenchModel model =
                new WorkbenchModel(services, new Remembered(key -> preferences.get(key, null), preferences::put));
        List<String> arguments = getParameters().getRaw();
        Path installation = Path.of(System.getProperty("headwater.home", ""));
        Path userHome = Path.of(System.getProperty("user.home"));
        model.open(
                arguments.isEmpty()
                        ? Examples.folder(installation, userHome).resolve(Examples.FIRST)
                        : Path.of(arguments.get(0)));
        Examples.offer(installation, userHome, model, services);
        WorkbenchWindow.show(stage, model);
    }

    /** A fault of the workbench's own. Each is logged, but a fault in drawing would raise a dialog every frame. */
    private void reportFault(Throwable failure, Dialogs dialogs) {
        System.getLogger("headwater").log(System.Logger.Level.ERROR, "A fault in the workbench", failure);
        if (reported.add(failure.toString())) {
            Platform.runLater(() -> dialogs.tell(
                    "Headwater met a fault of its own", failure + "\n\nYour work is still open; save it."));
        }
    }
}
