package headwater.app.inspector;

import headwater.app.organizer.Matching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A key as the picker edits it: its parts, each a field with its modifiers, such as {@code day descending}. */
record KeyText(List<String> parts) {
    private static final String DESCENDING = " descending";

    /** Empty for text that only a text editor can show, such as a parameter or a comment. */
    static Optional<KeyText> parse(String text) {
        String key = text.strip();
        if (!key.isEmpty() && !key.matches("\\{[\\p{L}\\p{N}_.;\\s]*}")) {
            return Optional.empty();
        }
        return Optional.of(new KeyText(Arrays.stream(key.split("[{};]", -1))
                .map(part -> part.strip().replaceAll("\\s+", " "))
                .filter(part -> !part.isEmpty())
                .toList()));
    }

    static boolean isDescending(String part) {
        return part.contains(DESCENDING);
    }

    /** The part without its direction. */
    static String undirected(String part) {
        return part.replace(DESCENDING, "").replace(" ascending", "");
    }

    KeyText plus(String field) {
        return changed(list -> list.add(field));
    }

    KeyText without(int index) {
        return changed(list -> list.remove(index));
    }

    KeyText reversed(int index) {
        String part = parts.get(index);
        return changed(list -> list.set(index, undirected(part) + (isDescending(part) ? "" : DESCENDING)));
    }

    KeyText movedEarlier(int index) {
        return changed(list -> Collections.swap(list, index, Math.max(0, index - 1)));
    }

    /** The fields not yet in the key that match what has been typed, best first. */
    List<String> candidates(List<String> fields, String typed) {
        return fields.stream()
                .filter(field -> parts.stream().noneMatch(part -> (part + " ").startsWith(field + " ")))
                .filter(field -> Matching.rank(typed, field, "") >= 0)
                .sorted(Comparator.comparingInt(field -> Matching.rank(typed, field, "")))
                .toList();
    }

    String text() {
        return "{" + String.join("; ", parts) + "}";
    }

    private KeyText changed(Consumer<List<String>> change) {
        List<String> list = new ArrayList<>(parts);
        change.accept(list);
        return new KeyText(list);
    }
}
