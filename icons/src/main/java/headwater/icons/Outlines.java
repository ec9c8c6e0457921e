package headwater.icons;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** Icons as SVG path data on a square grid, to be drawn with a round stroke and no fill. */
public final class Outlines {
    /** The side of the grid. */
    public static final double GRID = 24;

    private static final Properties PATHS = load();

    private Outlines() {}

    /** The icon of a component type, or a neutral one for a type that has none of its own. */
    public static String component(String type) {
        return PATHS.getProperty(type, fallback());
    }

    public static String fallback() {
        return PATHS.getProperty("fallback");
    }

    public static String application() {
        return PATHS.getProperty("application");
    }

    private static Properties load() {
        try (InputStream resource = Objects.requireNonNull(Outlines.class.getResourceAsStream("outlines.properties"))) {
            Properties paths = new Properties();
            paths.load(resource);
            return paths;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
