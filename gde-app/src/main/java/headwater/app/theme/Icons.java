package headwater.app.theme;

import headwater.app.check.Finding;
import headwater.graph.component.Category;
import headwater.icons.Outlines;
import java.util.Locale;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws icons. */
public final class Icons {
    private static final int WINDOW_ICON_PIXELS = 128;

    private Icons() {}

    /** A component's icon, in its category's colour. */
    public static Node component(String type, Category category, double size) {
        return Widgets.styled(outline(Outlines.component(type), size), "component-icon", styleOf(category));
    }

    /** A component's icon on a tinted tile. */
    public static Region tile(String type, Category category, double size) {
        StackPane tile = new StackPane(outline(Outlines.component(type), size * 2 / 3));
        tile.setMinSize(size, size);
        tile.setMaxSize(size, size);
        return Widgets.styled(tile, "component-icon", "tile", styleOf(category));
    }

    public static Region application(double size) {
        StackPane tile = new StackPane(outline(Outlines.application(), size * 3 / 4));
        tile.setMinSize(size, size);
        tile.setMaxSize(size, size);
        return Widgets.styled(tile, "application-icon");
    }

    /** The application's icon in pixels, for the window manager, styled as in the given scene. */
    public static Image windowIcon(Scene styles) {
        Region icon = application(WINDOW_ICON_PIXELS);
        new Scene(new Group(icon)).getStylesheets().addAll(styles.getStylesheets());
        SnapshotParameters transparent = new SnapshotParameters();
        transparent.setFill(Color.TRANSPARENT);
        return icon.snapshot(transparent, null);
    }

    /** A symbol of the icon font, by its name in the Material Design set, such as {@code play}. */
    public static FontIcon symbol(String name, String... styleClasses) {
        return Widgets.styled(new FontIcon("mdi2" + name.charAt(0) + "-" + name), styleClasses);
    }

    /** The mark of a problem, whose shape differs as its colour does. */
    public static Node level(Finding.Level level) {
        return switch (level) {
            case ERROR -> symbol("alert-circle", "error");
            case TO_DO -> symbol("help-circle", "to-do");
            case WARNING -> symbol("alert", "warning");
        };
    }

    /** A flag. It is drawn, as an exported picture does not have the icon font. */
    public static Node checkpoint() {
        SVGPath flag = Widgets.styled(new SVGPath(), "checkpoint");
        flag.setContent("M0 0h8L6 3 8 6H1.3v4H0z");
        return flag;
    }

    public static Node file(String name) {
        return symbol(symbolOfFile(name));
    }

    private static String styleOf(Category category) {
        return "category-" + category.name().toLowerCase(Locale.ROOT);
    }

    private static Region outline(String data, double size) {
        SVGPath path = Widgets.styled(new SVGPath(), "outline");
        path.setContent(data);
        path.setManaged(false);
        path.getTransforms().add(new Scale(size / Outlines.GRID, size / Outlines.GRID));
        Pane frame = new Pane(path);
        frame.setMinSize(size, size);
        frame.setMaxSize(size, size);
        return frame;
    }

    private static String symbolOfFile(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "mp" -> "sitemap-outline";
            case "dml" -> "table";
            case "dbc" -> "database-outline";
            case "sql" -> "database-search-outline";
            case "xfr" -> "function-variant";
            default -> "file-outline";
        };
    }
}
