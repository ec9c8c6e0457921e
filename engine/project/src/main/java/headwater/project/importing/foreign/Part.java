package headwater.project.importing.foreign;

import headwater.graph.model.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A component or subgraph of a foreign graph. A reader fills it in. */
public final class Part {

    /** By {@linkplain Wording#hyphenated hyphenated} name. */
    public final Map<String, Given> parameters = new LinkedHashMap<>();

    /** By port. */
    public final Map<String, Given> formats = new LinkedHashMap<>();

    public final Set<String> inputs = new LinkedHashSet<>();
    public final Set<String> outputs = new LinkedHashSet<>();

    /** A dataset's files, or the folders in which a program runs: one for each partition, or one multifile. */
    public final List<String> locations = new ArrayList<>();

    public final Drawing home;
    public final String label;

    /** What its own tool calls its kind. */
    public final String kind;

    /** Our type for it; null if there is none. */
    public @Nullable String type;

    /** What a subgraph holds. */
    public @Nullable Drawing inner;

    /** Counted for the whole job, also inside a subgraph. */
    public int phase;

    public @Nullable Position position;
    public String description = "";

    Part(Drawing home, String label, String kind) {
        this.home = home;
        this.label = label;
        this.kind = kind;
    }

    /** As the checker names it: {@code Outer/Inner}. */
    public String path() {
        return (home.holder == null ? "" : home.holder.path() + "/") + label;
    }
}
