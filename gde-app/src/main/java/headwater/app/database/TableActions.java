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

    public static String dragged(Path connection, String table) {
        return connection + "\n" + table;
    }

    /** Makes a component of a table that was {@link #dragged}, and has it placed under a name. */
    public static void drop(GraphDocument graph, String dragged, BiConsumer<String, GraphComponent> placer) {
        String[] parts = dragged.split("\n", 2);
        TableSource source = TableSource.of(Surroundings.of(graph), Path.of(parts[0]), parts[1]);
        graph.services()
                .dialogs()
                .choose("Add " + source.title(), "Is the graph to read this table, or to load it?", READ, LOAD)
                .ifPresent(choice -> source.describe(
                        graph.services(),
                        table -> placer.accept(
                                source.title().replace("\"", ""),
                                choice.equals(READ)
                                        ? source.component("input-table", "read", table.dml())
                                        : source.component("output-table", "write", table.dml()))));
    }

    public static boolean canFetchFormat(GraphDocument graph) {
        return TableSource.selectedIn(graph)
                .filter(source -> graph.shape(source.title()).declaration().isDataset())
                .isPresent();
    }

    /** Gives the selected component the format of its table or query. */
    public static void fetchFormat(GraphDocument graph) {
        TableSource.selectedIn(graph).ifPresent(source -> {
            Setting port = Setting.format(
                    source.title(),
                    graph.shape(source.title()).declaration().ports().get(0).name());
            source.describe(graph.services(), table -> {
                if (graph.has(port)) {
                    graph.set(new Object(), port, Value.of(table.dml().stripTrailing()));
                }
            });
        });
    }
}
