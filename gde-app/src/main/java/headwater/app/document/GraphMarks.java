package headwater.app.document;

import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.debug.Marks;
import headwater.runtime.journal.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * A graph's watchers and breakpoints, which are kept in the sandbox's state folder. The mark of a deleted flow stays,
 * so that undo brings it back.
 */
public final class GraphMarks {
    private final GraphDocument document;

    /** Those of the whole job, which its subgraphs share. */
    private final ObjectProperty<Marks> all;

    private final Path file;
    private boolean hasHadAny;

    GraphMarks(GraphDocument document, @Nullable Nest nest) {
        this.document = document;
        Sandbox sandbox = document.file().sandbox();
        file = sandbox.stateFolder()
                .resolve("marks")
                .resolve(FileNames.escape(sandbox.root()
                                .relativize(document.file().path())
                                .toString()) + ".json");
        all = nest == null
                ? new SimpleObjectProperty<>(Marks.NONE)
                : nest.outer().marks().all;
        if (nest == null) {
            load();
        }
        document.current().subscribe(this::followRenaming);
    }

    /** Changes whenever any mark does. */
    public ObservableValue<Marks> all() {
        return all;
    }

    public boolean isWatched(Flow flow) {
        return all.get().watchers().contains(document.inJob(flow));
    }

    /** The condition of the flow's breakpoint, if it has one; the empty text stops at every record. */
    public Optional<String> breakpoint(Flow flow) {
        return Optional.ofNullable(all.get().breakpoints().get(document.inJob(flow)));
    }

    public void setWatched(Flow flow, boolean isWatched) {
        Set<Flow> watchers = new LinkedHashSet<>(all.get().watchers());
        if (isWatched) {
            watchers.add(document.inJob(flow));
        } else {
            watchers.remove(document.inJob(flow));
        }
        keep(new Marks(watchers, all.get().breakpoints()));
    }

    /** Null takes the breakpoint away. */
    public void setBreakpoint(Flow flow, @Nullable String condition) {
        Map<Flow, String> breakpoints = new LinkedHashMap<>(all.get().breakpoints());
        breakpoints.compute(document.inJob(flow), (same, old) -> condition);
        keep(new Marks(all.get().watchers(), breakpoints));
    }

    public void clear() {
        keep(Marks.NONE);
    }

    /** For {@code gde run}. Once the last watcher has gone, they still have the run remove its records. */
    List<String> options() {
        return hasHadAny && document.setup().runOn().get().canDebug() ? List.of("--debug=" + file) : List.of();
    }

    private void load() {
        Services services = document.services();
        services.dialogs()
                .tellIfFails(
                        "Could not read the watchers and breakpoints",
                        services.background()
                                .withFiles(() -> Files.exists(file) ? Marks.read(file) : Marks.NONE)
                                .thenAccept(found -> {
                                    if (!hasHadAny) {
                                        hasHadAny = !found.isEmpty();
                                        all.set(found);
                                    }
                                }));
    }

    private void keep(Marks marks) {
        if (!marks.equals(all.get())) {
            document.root().marks().hasHadAny = true;
            all.set(marks);
            Services services = document.services();
            services.dialogs()
                    .tellIfFails(
                            "Could not keep the watchers and breakpoints",
                            services.background().withFiles(() -> {
                                marks.write(file);
                                return marks;
                            }));
        }
    }

    /** An edit that leaves the flows in their places in the list but changes their ends, as a renaming does, moves their marks. */
    private void followRenaming(Graph before, Graph now) {
        if (all.get().isEmpty() || before.flows().size() != now.flows().size()) {
            return;
        }
        Set<Flow> remaining = Set.copyOf(now.flows());
        Map<Flow, Flow> moved = new HashMap<>();
        for (int index = 0; index < now.flows().size(); index++) {
            Flow old = before.flows().get(index);
            if (!remaining.contains(old)) {
                moved.put(document.inJob(old), document.inJob(now.flows().get(index)));
            }
        }
        Set<Flow> watchers = new LinkedHashSet<>();
        Map<Flow, String> breakpoints = new LinkedHashMap<>();
        all.get().watchers().forEach(flow -> watchers.add(moved.getOrDefault(flow, flow)));
        all.get()
                .breakpoints()
                .forEach((flow, condition) -> breakpoints.put(moved.getOrDefault(flow, flow), condition));
        keep(new Marks(watchers, breakpoints));
    }
}
