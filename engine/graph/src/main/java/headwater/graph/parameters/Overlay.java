package headwater.graph.parameters;

import headwater.dml.host.Observer;
import headwater.dml.text.Source;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What an editor lays over a check: texts that are not on disk, and someone to follow all of the graph's DML. */
public interface Overlay {
    Overlay NONE = new Overlay() {};

    /** What stands in for a file's text, if anything does. */
    default @Nullable String textOf(Path file) {
        return null;
    }

    /** What stands in for a linked subgraph, if anything does. */
    default @Nullable Graph graphOf(Path file) {
        return null;
    }

    /** The file to use where a component or DML names a data file. A graph test puts them all in its scratch folder. */
    default Path dataFile(Path named) {
        return named;
    }

    default @Nullable Observer observer() {
        return null;
    }

    /** Says which value of a graph a source was made from. */
    default void read(Value value, Source source) {}
}
