package headwater.app.check;

import headwater.runtime.tracking.Failure;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere to send the user, as exactly as is known.
 *
 * @param file the DML file, unless the text is embedded in the graph
 * @param line from 1; 0 when there is no place in a text
 */
public record Spot(
        @Nullable String component,
        @Nullable Setting setting,
        @Nullable Path file,
        int line,
        int column) {

    public static final Spot NOWHERE = new Spot(null, null, null, 0, 0);

    public static Spot of(@Nullable String component) {
        return new Spot(component, null, null, 0, 0);
    }

    public static Spot of(Setting setting) {
        return new Spot(setting.component(), setting, null, 0, 0);
    }

    public static Spot of(Failure failure) {
        String component = failure.component();
        Failure.SourceLine source = failure.source();
        if (source == null) {
            return of(component);
        }
        String parameter = source.parameter();
        String file = source.file();
        return new Spot(
                component,
                component == null || parameter == null ? null : Setting.parameter(component, parameter),
                file == null ? null : Path.of(file),
                source.line(),
                source.column());
    }

    public static Spot inFile(Path file, int line, int column) {
        return new Spot(null, null, file, line, column);
    }

    /** The same spot, as the subgraph whose labels have this prefix names it. */
    public Spot inside(String prefix) {
        String label = Objects.requireNonNull(component).substring(prefix.length());
        return new Spot(
                label,
                setting == null ? null : new Setting(label, setting.name(), setting.isFormat()),
                file,
                line,
                column);
    }

    /** The place within the component, such as "transform 3:14"; it may be empty. */
    public String describe() {
        String text = file != null ? String.valueOf(file.getFileName()) : setting != null ? setting.name() : "";
        return line == 0 ? text : (text + " " + line + ":" + column).strip();
    }
}
