package headwater.graph.check;

import headwater.graph.parameters.Scope;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one check leaves for the next. All of it is dropped when a parameter or a file changes. */
final class Memory {
    final Scope scope;
    final Formats formats;
    /** By label. */
    final Map<String, BoxCheck> checks = new HashMap<>();

    /** The checks of the lookup files that the other checks relied on. */
    List<BoxCheck> lookups = List.of();

    Memory(Scope scope) {
        this.scope = scope;
        formats = new Formats(scope);
    }
}
