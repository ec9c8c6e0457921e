package headwater.app;

import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;

/** Starts the workbench. With JavaFX on the class path, the main class must not extend {@link Application}. */
public final class Launcher {
    /** Held here because the log manager forgets a logger, and its filter, that nothing else refers to. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final Logger PREFERENCES_LOG = Logger.getLogger("java.util.prefs");

    private Launcher() {}

    /** Takes the path of a sandbox or graph, or nothing for the example. */
    public static void main(String[] arguments) {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        // It would announce that it has made its folder.
        PREFERENCES_LOG.setLevel(Level.WARNING);
        Application.launch(WorkbenchApplication.class, arguments);
    }
}
