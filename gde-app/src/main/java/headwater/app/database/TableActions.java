package headwater.app.database;

import headwater.app.check.Setting;
import headwater.app.document.GraphDocument;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/** Gives components the formats of their tables. */
public final class TableActions {
    private static final String READ = "Input Table";
    private static final String LOAD = "Output Table";

    private TableActions() {}

    /** A row of the sandbox tree, under the .dbc file of its connection. */
    public record Table(Path connection, String name) {}

    /**
     * Makes a component of a table, and has it placed under a name. A loader gets no format: it matches fields to columns
     * by name, so the one that arrives on its flow will do, and one of its own would clash with that.
     */
    public static void drop(GraphDocument graph, Table table, BiConsumer<String, GraphComponent> placer) {
        TableSource source = TableSource.of(Surroundings.of(graph), table.connection(), table.name());
        String label = source.title().replace("\"", "");
        graph.services()
                .dialogs()
                .choose("Add " + source.title(), "Is the graph to read this table, or to load it?", READ, LOAD)
                .ifPresent(choice -> {
                    if (choice.equals(LOAD)) {
                        placer.accept(label, source.component("output-table"));
                    } else {
                        source.describe(
                                graph.services(),
                                found -> placer.accept(
                                        label,
                                        source.component("input-table")
                                                .withFormat(
                                                        "read",
                                                        Value.of(found.dml().stripTrailing()))));
                    }
                });
    }

    public static boolean canFetchFormat(GraphDocument graph) {
        return TableSource.selectedIn(graph)
                .filter(source -> graph.shape(source.title()).declaration().isDataset())
                .isPresent();
    }

    /** Gives the selected component the format of its table or query. */
    public static void fetchFormat(GraphDocument graph) {
        TableSource.selectedIn(graph).ifPresent(source -> {
            Setting port = rowFormat(graph, source.title());
            source.describe(graph.services(), table -> {
                if (graph.has(port)) {
                    graph.set(new Object(), port, Value.of(table.dml().stripTrailing()));
                }
            });
        });
    }

    /** That of the port which a component's rows pass. */
    public static Setting rowFormat(GraphDocument graph, String label) {
        return Setting.format(
                label, graph.shape(label).declaration().ports().get(0).name());
    }
}
