package headwater.editor;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional;

/** What Enter and Tab do to the text. */
final class Indenting {
    private Indenting() {}

    static void breakLine(CodeArea area) {
        int start = area.getSelection().getStart();
        TwoDimensional.Position place = area.offsetToPosition(start, TwoDimensional.Bias.Forward);
        String line = area.getText(place.getMajor()).substring(0, place.getMinor());
        if (place.getMajor() > 0 && Texts.isIndentedEnd(area.getText(place.getMajor() - 1), line)) {
            String closing = Texts.outdented(line);
            area.replaceText(
                    start - line.length(), area.getSelection().getEnd(), closing + "\n" + Texts.indentOf(closing));
        } else {
            area.replaceSelection("\n" + Texts.indentAfter(line));
        }
        area.requestFollowCaret();
    }

    static void indent(CodeArea area, boolean outwards) {
        if (!outwards && area.getSelection().getLength() == 0) {
            area.replaceSelection(Texts.INDENT);
        } else {
            changeLines(
                    area,
                    lines -> lines.stream()
                            .map(line -> outwards ? Texts.outdented(line) : Texts.INDENT + line)
                            .toList());
        }
    }

    /** Replaces the lines that the selection touches. */
    static void changeLines(CodeArea area, UnaryOperator<List<String>> change) {
        IndexRange selection = area.getSelection();
        String text = area.getText();
        int from = text.lastIndexOf('\n', selection.getStart() - 1) + 1;
        int lineEnd = text.indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
        int to = lineEnd < 0 ? text.length() : lineEnd;
        String changed =
                String.join("\n", change.apply(List.of(text.substring(from, to).split("\n", -1))));
        area.replaceText(from, to, changed);
        if (selection.getLength() > 0) {
            area.selectRange(from, from + changed.length());
        }
    }
}
