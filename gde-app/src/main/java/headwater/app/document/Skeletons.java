package headwater.app.document;

import headwater.graph.database.ConnectionFile;
import headwater.graph.file.GraphFile;
import headwater.graph.model.Graph;
import java.nio.file.Path;

/** What new DML starts as, where no component says. */
public final class Skeletons {
    public static final String CONNECTION = "dbms: sqlite\ndb_name: $AI_SERIAL/main.db\n";

    public static final String FORMAT = "record\n  string(\"\\n\") line;\nend";

    public static final String PARAMETERS = "{\n  \"format\": 1,\n  \"parameters\": {}\n}\n";

    private Skeletons() {}

    /** The text of a new file, by its extension. */
    public static String of(Path file) {
        String name = file.toString();
        if (name.endsWith(GraphFile.EXTENSION)) {
            return GraphFile.canonicalText(Graph.EMPTY);
        }
        if (name.endsWith(ConnectionFile.ENDING)) {
            return CONNECTION;
        }
        if (name.endsWith(".xfr")) {
            return "out :: reformat(in) =\nbegin\n  out.* :: in.*;\nend;\n";
        }
        return name.endsWith(".dml") ? FORMAT + "\n" : "";
    }
}
