package headwater.project.importing.mp;

import headwater.project.importing.foreign.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What stands between braces. Every accessor tolerates an item that is missing or of another kind.
 *
 * @param items each a {@link String} or a group; a null is an empty string
 */
record Group(List<Object> items) {

    static final Group EMPTY = new Group(List.of());

    private static final int MOST_DEPTH = 100;

    /** The groups of a file, after its first line. */
    static List<Group> parseAll(String text, int start) {
        List<Group> groups = new ArrayList<>();
        Deque<List<Object>> open = new ArrayDeque<>();
        StringBuilder item = new StringBuilder();
        for (int at = start; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '{') {
                if (open.size() == MOST_DEPTH) {
                    throw Unreadable.at(text, at, "groups are nested too deeply: the limit is " + MOST_DEPTH);
                }
                open.push(new ArrayList<>());
            } else if (open.isEmpty()) {
                if (!Character.isWhitespace(character)) {
                    throw Unreadable.at(text, at, "expected a { to start a record");
                }
            } else if (character == '}') {
                Group group = new Group(List.copyOf(open.pop()));
                if (open.isEmpty()) {
                    groups.add(group);
                } else {
                    open.getFirst().add(group);
                }
                while (text.startsWith("\n", at + 1)) {
                    at++;
                }
            } else if (character == '@') {
                open.getFirst().add("");
            } else {
                item.setLength(0);
                at = readText(text, at, item);
                open.getFirst().add(item.isEmpty() ? "" : item.toString());
            }
        }
        if (!open.isEmpty()) {
            throw cutShort(text);
        }
        return groups;
    }

    /** Gives the offset of the bar that ends it. */
    private static int readText(String text, int start, StringBuilder item) {
        for (int at = start; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '|') {
                return at;
            }
            if (character == '{' || character == '}') {
                throw Unreadable.at(text, at, "expected a | to end an item before this " + character);
            }
            item.append(character == '\\' && at + 1 < text.length() ? text.charAt(++at) : character);
        }
        throw cutShort(text);
    }

    private static Unreadable cutShort(String text) {
        return Unreadable.at(text, text.length(), "the file is cut short, in the middle of a record");
    }

    String text(int index) {
        return index < items.size() && items.get(index) instanceof String text ? text : "";
    }

    Group group(int index) {
        return index < items.size() && items.get(index) instanceof Group group ? group : EMPTY;
    }

    /** Zero unless it is a number. A fraction is dropped. */
    int number(int index) {
        try {
            return (int) Double.parseDouble(text(index));
        } catch (NumberFormatException other) {
            return 0;
        }
    }

    /** The position of the first group among the items; their number if there is none. */
    int firstGroup() {
        int index = 0;
        while (index < items.size() && !(items.get(index) instanceof Group)) {
            index++;
        }
        return index;
    }

    /** The texts of a list that starts with its length. */
    List<String> counted() {
        return IntStream.range(1, items.size()).mapToObj(this::text).toList();
    }
}
