package headwater.project.search;

import java.nio.file.Path;

/**
 * A place that a search has found.
 *
 * @param component as {@code Outer/Inner} inside a subgraph; empty for a file as a whole
 * @param name a parameter, a port or a field; it may be empty
 * @param line from 1 in a DML file; otherwise 0
 * @param remark what is said of it
 */
public record Hit(Path file, String component, String name, int line, String remark) {
    /** Such as {@code Sort: key}; empty for a file as a whole. */
    public String subject() {
        return component + (component.isEmpty() || name.isEmpty() ? "" : ": ") + name;
    }
}
