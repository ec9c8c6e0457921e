package headwater.dml.outline;

import headwater.dml.syntax.KeyPart;
import headwater.dml.syntax.Parsing;
import headwater.dml.syntax.Word;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A key as its parts. Each change is an edit that keeps the rest of the text, comments included. */
public final class KeyOutline {
    private final Tokens tokens;
    private final String text;
    private final List<Part> parts = new ArrayList<>();

    /** One field of the key. Its other modifiers are those, such as {@code phonebook}, that give no direction. */
    public record Part(String field, boolean isDescending, List<String> otherModifiers, Range whole, Range direction) {}

    private KeyOutline(Tokens tokens) {
        this.tokens = tokens;
        text = tokens.text();
        for (KeyPart part : Parsing.key(Source.of(text))) {
            int from = part.path().get(0).span().from();
            List<Word> last = part.modifiers().isEmpty() ? part.path() : part.modifiers();
            int to = last.get(last.size() - 1).span().to();
            Range direction = Range.at(to);
            List<String> others = new ArrayList<>();
            for (Word modifier : part.modifiers()) {
                if (modifier.text().equals("ascending") || modifier.text().equals("descending")) {
                    direction =
                            new Range(modifier.span().from(), modifier.span().to());
                } else {
                    others.add(modifier.text());
                }
            }
            String field = part.path().stream().map(Word::text).collect(Collectors.joining("."));
            parts.add(new Part(field, direction.in(text).equals("descending"), others, new Range(from, to), direction));
        }
    }

    /** Empty for text that only a text editor can show: one with a parameter, or no braces, or a mistake. */
    public static Optional<KeyOutline> of(String text) {
        Tokens tokens = new Tokens(text);
        try {
            return text.isBlank() || tokens.is(0, "{") ? Optional.of(new KeyOutline(tokens)) : Optional.empty();
        } catch (InvalidDmlException other) {
            return Optional.empty();
        }
    }

    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }

    public Edit add(String field) {
        if (text.isBlank()) {
            return new Edit(0, text, "{" + field + "}");
        }
        return parts.isEmpty()
                ? new Edit(tokens.to(0), "", field)
                : new Edit(parts.get(parts.size() - 1).whole().to(), "", "; " + field);
    }

    /** A separator goes with the part, unless a comment stands between them. */
    public Edit remove(int index) {
        Range part = parts.get(index).whole();
        if (index > 0 && isPlain(parts.get(index - 1).whole().to(), part.from())) {
            return Edit.replacing(text, parts.get(index - 1).whole().to(), part.to(), "");
        }
        boolean takesNext = index + 1 < parts.size()
                && isPlain(part.to(), parts.get(index + 1).whole().from());
        return Edit.replacing(
                text, part.from(), takesNext ? parts.get(index + 1).whole().from() : part.to(), "");
    }

    public Edit reverse(int index) {
        Part part = parts.get(index);
        Lines lines = new Lines(text);
        return part.isDescending()
                ? Edit.replacing(
                        text,
                        lines.skipBlanksBack(part.direction().from()),
                        part.direction().to(),
                        "")
                : lines.set(part.direction(), "descending");
    }

    /** Gives a part another position. What stands between the parts stays where it is. */
    public Edit move(int index, int position) {
        List<Part> order = new ArrayList<>(parts);
        order.add(position, order.remove(index));
        StringBuilder moved = new StringBuilder();
        int copied = 0;
        for (int place = 0; place < parts.size(); place++) {
            moved.append(text, copied, parts.get(place).whole().from())
                    .append(order.get(place).whole().in(text));
            copied = parts.get(place).whole().to();
        }
        return Edit.between(text, moved + text.substring(copied));
    }

    private boolean isPlain(int from, int to) {
        return text.substring(from, to).replace(';', ' ').isBlank();
    }
}
