package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.background.Background;
import headwater.app.check.Catalogs;
import headwater.app.document.GraphDocument;
import headwater.app.document.Services;
import headwater.app.workbench.Remembered;
import headwater.app.workbench.WorkbenchModel;
import headwater.components.Library;
import headwater.graph.model.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A workbench without a window, in which background work is done at once. */
public abstract class ModelTest {
    @TempDir
    protected Path root;

    protected final FakeDialogs dialogs = new FakeDialogs();
    private final Remembered remembered = Remembered.briefly();
    protected WorkbenchModel workbench = newWorkbench();

    protected final WorkbenchModel newWorkbench() {
        return new WorkbenchModel(
                new Services(
                        new Catalogs(Library.catalog()),
                        Background.of(Runnable::run, Runnable::run),
                        dialogs,
                        List.of("true")),
                remembered);
    }

    protected final GraphDocument open(Graph graph) throws IOException {
        workbench.open(Samples.sandbox(root, graph));
        return workbench.tabs().graph().get();
    }

    protected final Path graphPath() {
        return root.resolve("mp/test.mp");
    }

    @AfterEach
    final void nothingWentWrongUnexpectedly() {
        assertThat(dialogs.told).isEmpty();
    }

    /** Takes the one thing that the user has been told. */
    protected final String told() {
        assertThat(dialogs.told).hasSize(1);
        return dialogs.told.remove(0);
    }
}
