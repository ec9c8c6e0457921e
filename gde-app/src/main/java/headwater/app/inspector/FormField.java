package headwater.app.inspector;

import headwater.app.check.Finding;
import headwater.app.check.Setting;
import headwater.graph.component.Kind;
import headwater.graph.model.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One parameter or port format, as the inspector shows it.
 *
 * @param kind null for a port's format
 * @param value as the user wrote it; null when it is not set
 * @param fallback what applies while it is not set: a default, a skeleton or a propagated format
 * @param note a line about the value, such as what its parameters resolve to or where a format comes from
 * @param fieldNames the fields that a key or expression can use
 * @param isProminent whether most users set it, so that it deserves room even while it is unset
 * @param isInherited whether the fallback is a format that belongs to another port
 * @param isGraph whether it is what a subgraph holds
 */
record FormField(
        Setting setting,
        @Nullable Kind kind,
        String help,
        @Nullable Value value,
        String fallback,
        String note,
        List<String> fieldNames,
        boolean isProminent,
        boolean isInherited,
        boolean isGraph,
        List<Finding> findings) {

    /** What the user wrote, or nothing. */
    String text() {
        return value == null ? "" : value.text();
    }

    /** What applies. */
    String textOrFallback() {
        return value == null ? fallback : value.text();
    }

    /** Whether it is DML of several lines, which can have a tab or a file of its own. */
    boolean isCode() {
        return kind == null || kind instanceof Kind.Transform;
    }
}
