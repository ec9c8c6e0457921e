package headwater.components.generating;

import static java.util.Objects.requireNonNull;

import headwater.components.shared.FieldPath;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.DmlException;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Kind;
import headwater.graph.component.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the options of Generate Records. Words end at a blank that is not in quotes. */
final class CommandLine {
    private static final List<String> OPTIONS =
            List.of("-sequential", "-minimum", "-maximum", "-expression", "-default");

    private final CheckContext context;
    private final Setting setting;
    private final String text;
    private final Type format;
    private final Map<String, Wishes> wishes = new HashMap<>();
    private final List<Recipe.Rule> rules = new ArrayList<>();
    private int at;

    CommandLine(CheckContext context, Setting setting) {
        this.context = context;
        this.setting = setting;
        text = setting.text();
        format = context.format("out");
    }

    Recipe recipe() {
        for (String option = word(); !option.isEmpty(); option = word()) {
            if (!OPTIONS.contains(option)) {
                throw setting.invalid(requireNonNull(Kind.Choice.objection(OPTIONS, option)));
            }
            FieldPath field = FieldPath.find(format, value(option, "a field"), setting::invalid);
            if (field.field().computation() != null) {
                throw setting.invalid("field " + field.name() + " is computed, so it cannot be given a value");
            }
            if (option.equals("-expression")) {
                rules.add(new Recipe.Rule(field, expression(field)));
            } else {
                wish(option, field.name());
            }
        }
        return new Recipe(format, wishes, rules, setting::invalid);
    }

    private void wish(String option, String field) {
        Wishes wished = wishes.computeIfAbsent(field, unused -> new Wishes());
        switch (option) {
            case "-sequential" -> wished.start = value(option, "a field and a first value");
            case "-minimum" -> wished.minimum = value(option, "a field and a value");
            case "-maximum" -> wished.maximum = value(option, "a field and a value");
            default -> wished.takesDefault = true;
        }
        if ((wished.start == null ? 0 : 1) + (wished.hasBounds() ? 1 : 0) + (wished.takesDefault ? 1 : 0) > 1) {
            throw setting.invalid(
                    "field " + field + " can be sequential, have bounds or take its default, but only one of those");
        }
    }

    /** It runs to the next option. */
    private CheckedProgram expression(FieldPath field) {
        int start = at;
        int end = at;
        List<String> words = new ArrayList<>();
        for (String word = word(); !word.isEmpty() && !OPTIONS.contains(word); word = word()) {
            words.add(word);
            end = at;
        }
        at = end;
        if (words.isEmpty()) {
            throw setting.invalid("-expression needs a field and an expression");
        }
        // A string is no number, so its quotes can only be there to hold the expression together.
        boolean isWrapped = words.size() == 1
                && isQuoted(words.get(0))
                && Types.isNumber(field.field().type());
        String own = isWrapped ? unquoted(words.get(0)) : text.substring(start, end);
        int first = isWrapped ? end - words.get(0).length() + 1 : start;
        return setting.compile((dml, source) -> dml.expression(
                source.expanded(
                        own,
                        offset -> source.place(first + offset, first + offset).offset()),
                format,
                field.field().type()));
    }

    private String value(String option, String needed) {
        String word = word();
        if (word.isEmpty() || OPTIONS.contains(word)) {
            throw setting.invalid(option + " needs " + needed);
        }
        return isQuoted(word) ? unquoted(word) : word;
    }

    private String unquoted(String word) {
        try {
            return context.dml().evaluate(Source.of(word)).text();
        } catch (InvalidDmlException | DmlException malformed) {
            throw setting.invalid("expected one value in quotes, not " + word);
        }
    }

    /** Empty at the end. */
    private String word() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        int start = at;
        for (char quote = 0; at < text.length() && (quote != 0 || !Character.isWhitespace(text.charAt(at))); at++) {
            char character = text.charAt(at);
            if (quote == 0) {
                quote = isQuote(character) ? character : 0;
            } else if (character == '\\' && at + 1 < text.length()) {
                at++;
            } else if (character == quote) {
                quote = 0;
            }
        }
        return text.substring(start, at);
    }

    private static boolean isQuoted(String word) {
        return isQuote(word.charAt(0));
    }

    private static boolean isQuote(char character) {
        return character == '"' || character == '\'';
    }
}
