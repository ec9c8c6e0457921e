package headwater.app.canvas;

import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Circle;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/** Writes the nodes that a diagram is drawn with as SVG, in the colours that the theme has given them. */
final class SvgWriter {
    private final StringBuilder svg = new StringBuilder();

    private SvgWriter() {}

    static String of(Parent diagram, Rectangle2D area, Paint paper) {
        SvgWriter writer = new SvgWriter();
        writer.add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%s %s %s %s' width='%3$s' height='%4$s' stroke-linejoin='round'>\n",
                area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        writer.addRectangle(area, 0, paint("fill", paper));
        diagram.getChildrenUnmodifiable().forEach(writer::addNode);
        return writer.svg + "</svg>\n";
    }

    private void addNode(Node node) {
        if (!node.isVisible()) {
            return;
        }
        Transform place = node.getLocalToParentTransform();
        add(
                "<g transform='matrix(%s 0 0 %s %s %s)' opacity='%s'>",
                place.getMxx(), place.getMyy(), place.getTx(), place.getTy(), node.getOpacity());
        if (node instanceof Region region && region.getBackground() != null) {
            region.getBackground().getFills().forEach(fill -> addFill(region, fill));
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(this::addNode);
        } else if (node instanceof Text text) {
            addText(text);
        } else if (node instanceof Rectangle box) {
            addRectangle(
                    new Rectangle2D(box.getX(), box.getY(), box.getWidth(), box.getHeight()),
                    box.getArcWidth() / 2,
                    style(box));
        } else if (node instanceof Circle circle) {
            add("<circle r='%s' %s/>", circle.getRadius(), style(circle));
        } else if (node instanceof SVGPath path) {
            add("<path d='%s' %s/>", path.getContent(), style(path));
        }
        add("</g>\n");
    }

    private void addFill(Region region, BackgroundFill fill) {
        double inset = fill.getInsets().getTop();
        Rectangle2D area = new Rectangle2D(
                inset, inset, Math.max(0, region.getWidth() - 2 * inset), Math.max(0, region.getHeight() - 2 * inset));
        double radius = fill.getRadii().getTopLeftHorizontalRadius()
                * (fill.getRadii().isTopLeftHorizontalRadiusAsPercentage() ? area.getWidth() : 1);
        addRectangle(area, Math.min(radius, area.getHeight() / 2), paint("fill", fill.getFill()));
    }

    private void addRectangle(Rectangle2D area, double radius, String style) {
        add(
                "<rect x='%s' y='%s' width='%s' height='%s' rx='%s' %s/>",
                area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight(), radius, style);
    }

    /** SVG does not wrap, so the text is cut where the canvas has cut it. */
    private void addText(Text text) {
        String whole = text.getText();
        double top = topOf(text, 0);
        for (int start = 0, end = 1; start < whole.length(); end++) {
            if (end == whole.length() || topOf(text, end) != topOf(text, start)) {
                add(
                        "<text x='%s' y='%s' font-family='Inter, sans-serif' font-size='%s' font-weight='%s' %s>%s</text>",
                        text.getX(),
                        text.getY() + topOf(text, start) - top,
                        text.getFont().getSize(),
                        text.getFont().getStyle().contains("Bold") ? "bold" : "normal",
                        paint("fill", text.getFill()),
                        whole.substring(start, end)
                                .replaceAll("\\p{Cntrl}", "")
                                .replace("&", "&amp;")
                                .replace("<", "&lt;")
                                .replace(">", "&gt;"));
                start = end;
            }
        }
    }

    private static double topOf(Text text, int index) {
        PathElement[] caret = text.caretShape(index, true);
        return caret.length > 0 && caret[0] instanceof MoveTo start ? start.getY() : 0;
    }

    private static String style(Shape shape) {
        String dashes = shape.getStrokeDashArray().stream().map(String::valueOf).collect(Collectors.joining(" "));
        return paint("fill", shape.getFill()) + " " + paint("stroke", shape.getStroke()) + " stroke-width='"
                + shape.getStrokeWidth()
                + "' stroke-linecap='" + shape.getStrokeLineCap().name().toLowerCase(Locale.ROOT) + "'"
                + (dashes.isEmpty() ? "" : " stroke-dasharray='" + dashes + "'");
    }

    private static String paint(String attribute, @Nullable Paint paint) {
        if (!(paint instanceof Color colour)) {
            return attribute + "='none'";
        }
        return String.format(
                Locale.ROOT,
                "%s='#%02x%02x%02x' %1$s-opacity='%5$.2f'",
                attribute,
                Math.round(colour.getRed() * 255),
                Math.round(colour.getGreen() * 255),
                Math.round(colour.getBlue() * 255),
                colour.getOpacity());
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a library that the workbench does not have.
    private void add(String template, Object... values) {
        svg.append(String.format(Locale.ROOT, template, values));
    }
}
