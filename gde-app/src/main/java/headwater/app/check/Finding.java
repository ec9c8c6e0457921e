package headwater.app.check;

import headwater.dml.text.Place;
import headwater.graph.check.Problem;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong or unfinished.
 *
 * @param port the port at fault, for a complaint about its flows or its format
 */
public record Finding(
        Level level, String message, Spot spot, @Nullable String port) {

    /** From the most pressing. */
    public enum Level {
        ERROR,
        TO_DO,
        WARNING
    }

    static Finding of(Problem problem) {
        String component = problem.component();
        String port = problem.port();
        String parameter = problem.parameter();
        Setting setting = null;
        if (component != null && parameter != null) {
            setting = Setting.parameter(component, parameter);
        } else if (component != null && port != null && !problem.needsFlow()) {
            setting = Setting.format(component, port);
        }
        Place place = problem.place();
        String file = place == null ? null : place.file();
        Spot spot = new Spot(
                component,
                setting,
                file == null ? null : Path.of(file),
                place == null ? 0 : place.line(),
                place == null ? 0 : place.column());
        return new Finding(Level.valueOf(problem.severity().name()), problem.message(), spot, port);
    }

    /** One inside a subgraph becomes the box's, and says where inside it is. */
    Finding shownOn(Map<String, String> owners) {
        String label = spot.component();
        String owner = label == null ? null : owners.getOrDefault(label, label);
        if (label == null || owner == null || owner.equals(label)) {
            return this;
        }
        boolean isInFile = spot.file() != null;
        return new Finding(
                level,
                label.substring(owner.length() + 1) + ": " + (isInFile ? message : describeInComponent()),
                isInFile ? new Spot(owner, null, spot.file(), spot.line(), spot.column()) : Spot.of(owner),
                null);
    }

    /** Where in its component it is, such as a port's name; it may be empty. */
    public String place() {
        return spot.setting() == null && spot.file() == null && port != null ? port : spot.describe();
    }

    public static Optional<Finding> worst(List<Finding> findings) {
        return findings.stream().min(Comparator.comparing(Finding::level));
    }

    public static @Nullable Level worstLevel(List<Finding> findings) {
        return worst(findings).map(Finding::level).orElse(null);
    }

    public boolean preventsRunning() {
        return level != Level.WARNING;
    }

    /** The message, after its place if that is in a text. */
    public String describe() {
        if (spot.line() == 0) {
            return message;
        }
        return (spot.file() == null ? spot.line() + ":" + spot.column() : spot.describe()) + ": " + message;
    }

    /** The message, after its port or parameter. */
    public String describeInComponent() {
        return place().isEmpty() ? message : place() + ": " + message;
    }
}
