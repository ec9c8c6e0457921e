package headwater.graph.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON for people and for version control. Where lines break depends on structure alone, never on width, so an
 * edit cannot reflow its neighbours.
 */
public final class JsonPrinter {
    private static final int RECORD_DEPTH = 2;

    private final StringBuilder out = new StringBuilder();
    private final String lineEnd;

    /** A value that replaces another: what the old one meant, and how its document spelled it. */
    private record Former(JsonDocument document, Json meaning, Json spelling) {
        JsonDocument.Span span() {
            return document.span(spelling);
        }

        String text(int from, int to) {
            return document.text().substring(from, to);
        }
    }

    private record Entry(
            @Nullable String key, Json value, @Nullable Former former) {}

    private JsonPrinter(String lineEnd) {
        this.lineEnd = lineEnd;
    }

    /** The canonical text of a value. */
    public static String print(Json value) {
        JsonPrinter printer = new JsonPrinter("\n");
        printer.write(value, null, 0);
        return printer.out.append('\n').toString();
    }

    /**
     * The text of a document after an edit. A canonical document stays canonical; any other keeps its own text for
     * every part that did not change.
     *
     * @param before the document's value in canonical form, which may omit keys that say nothing
     */
    public static String reprint(JsonDocument document, Json before, Json after) {
        String text = document.text();
        if (text.equals(print(before))) {
            return print(after);
        }
        Former former = new Former(document, before, document.root());
        JsonPrinter printer = new JsonPrinter(text.contains("\r\n") ? "\r\n" : "\n");
        printer.out.append(text, 0, former.span().start());
        printer.write(after, former, 0);
        return printer.out.append(text, former.span().end(), text.length()).toString();
    }

    private void write(Json value, @Nullable Former former, int depth) {
        if (former != null && value.equals(former.meaning())) {
            out.append(former.text(former.span().start(), former.span().end()));
        } else if (value instanceof Json.Members || value instanceof Json.Items) {
            boolean keepsLayout = former != null
                    && value.getClass() == former.meaning().getClass()
                    && value.getClass() == former.spelling().getClass()
                    && !children(former.spelling()).isEmpty();
            writeContainer(value, keepsLayout ? former : null, depth);
        } else if (value instanceof Json.Text text) {
            writeString(text.text());
        } else if (value instanceof Json.Numeral number) {
            out.append(number.digits());
        } else {
            out.append(value instanceof Json.Flag flag ? Boolean.toString(flag.value()) : "null");
        }
    }

    private void writeContainer(Json value, @Nullable Former former, int depth) {
        List<Entry> entries =
                value instanceof Json.Members object ? entries(object, former) : entries((Json.Items) value, former);
        String opening = "";
        String closing = "";
        if (former != null) {
            List<Json> old = List.copyOf(children(former.spelling()));
            JsonDocument document = former.document();
            opening = former.text(
                    former.span().start() + 1, document.span(old.get(0)).entry());
            closing = former.text(
                    document.span(old.get(old.size() - 1)).end(), former.span().end() - 1);
        } else if (!fitsOneLine(value, depth)) {
            closing = lineEnd + indentation();
            opening = closing + "  ";
        }
        out.append(value instanceof Json.Members ? '{' : '[');
        String gap = opening;
        for (Entry entry : entries) {
            out.append(gap);
            if (entry.key() != null) {
                writeKey(entry.key(), entry.former());
            }
            write(entry.value(), entry.former(), isInnerDocument(entry, depth) ? 0 : depth + 1);
            gap = separatorAfter(entry.former(), opening);
        }
        out.append(entries.isEmpty() ? "" : closing).append(value instanceof Json.Members ? '}' : ']');
    }

    /** A graph inside a component is laid out as one in a file of its own. */
    private static boolean isInnerDocument(Entry entry, int depth) {
        return depth == RECORD_DEPTH
                && "graph".equals(entry.key())
                && children(entry.value()).size() > 1;
    }

    private void writeKey(String key, @Nullable Former former) {
        if (former == null) {
            writeString(key);
            out.append(": ");
        } else {
            out.append(former.text(former.span().entry(), former.span().start()));
        }
    }

    /** The comma and blanks that followed the entry before, if any did, and else ones like the container's first. */
    private static String separatorAfter(@Nullable Former former, String opening) {
        if (former != null) {
            String text = former.document().text();
            int end = former.span().end();
            while (text.charAt(end) == ',' || text.charAt(end) <= ' ') {
                end++;
            }
            String separator = former.text(former.span().end(), end);
            if (separator.indexOf(',') >= 0) {
                return separator;
            }
        }
        return opening.indexOf('\n') < 0 ? ", " : "," + opening;
    }

    /** Old members keep their order, and a new one follows the member that it follows in canonical order. */
    private static List<Entry> entries(Json.Members object, @Nullable Former former) {
        Map<String, Json> meant = former == null ? Map.of() : ((Json.Members) former.meaning()).members();
        Map<String, Json> spelled = former == null ? Map.of() : ((Json.Members) former.spelling()).members();
        List<Entry> entries = new ArrayList<>();
        Map<String, List<Entry>> followers = new HashMap<>();
        List<Entry> run = entries;
        for (Map.Entry<String, Json> member : object.members().entrySet()) {
            if (spelled.containsKey(member.getKey())) {
                run = new ArrayList<>();
                followers.put(member.getKey(), run);
            } else {
                run.add(new Entry(member.getKey(), member.getValue(), null));
            }
        }
        if (former == null) {
            return entries;
        }
        for (Map.Entry<String, Json> old : spelled.entrySet()) {
            String key = old.getKey();
            Json meaning = meant.getOrDefault(key, old.getValue());
            Json value = object.members().get(key);
            if (value != null || !meant.containsKey(key)) {
                Former replaced = new Former(former.document(), meaning, old.getValue());
                entries.add(new Entry(key, value == null ? meaning : value, replaced));
                entries.addAll(followers.getOrDefault(key, List.of()));
            }
        }
        return entries;
    }

    /** An item that was there before keeps its text, wherever it now stands. */
    private static List<Entry> entries(Json.Items array, @Nullable Former former) {
        Map<Json, Deque<Former>> unclaimed = new HashMap<>();
        if (former != null) {
            List<Json> meant = ((Json.Items) former.meaning()).items();
            List<Json> spelled = ((Json.Items) former.spelling()).items();
            for (int index = 0; index < Math.min(meant.size(), spelled.size()); index++) {
                unclaimed
                        .computeIfAbsent(meant.get(index), item -> new ArrayDeque<>())
                        .add(new Former(former.document(), meant.get(index), spelled.get(index)));
            }
        }
        List<Entry> entries = new ArrayList<>();
        for (Json item : array.items()) {
            Deque<Former> same = unclaimed.get(item);
            entries.add(new Entry(null, item, same == null ? null : same.poll()));
        }
        return entries;
    }

    /** Small records, such as a flow or a place, take one line, and so does a deeper object with one short member. */
    private static boolean fitsOneLine(Json value, int depth) {
        Collection<Json> children = children(value);
        if (children.isEmpty()) {
            return true;
        }
        if (value instanceof Json.Items || depth < RECORD_DEPTH) {
            return false;
        }
        if (depth == RECORD_DEPTH) {
            return children.stream().allMatch(child -> children(child).isEmpty());
        }
        return children.size() == 1 && fitsOneLine(children.iterator().next(), depth + 1);
    }

    private static Collection<Json> children(Json value) {
        if (value instanceof Json.Members object) {
            return object.members().values();
        }
        return value instanceof Json.Items array ? array.items() : List.of();
    }

    private String indentation() {
        int start = out.lastIndexOf("\n") + 1;
        int end = start;
        while (end < out.length() && (out.charAt(end) == ' ' || out.charAt(end) == '\t')) {
            end++;
        }
        return out.substring(start, end);
    }

    private void writeString(String text) {
        out.append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, out);
        out.append('"');
    }
}
