package headwater.dml.outline;

import headwater.dml.syntax.Lexeme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of a transform as rows of rules. Each change is an edit of one row, or a {@link RefusedEdit}. */
public final class RuleOutline {
    private final String text;
    private final Tokens tokens;
    private final Lines lines;
    private final List<Body> functions = new ArrayList<>();

    /** A function. The opener is its {@code begin}. */
    public record Body(
            String name, String output, List<String> parameters, Range whole, Range opener, List<Row> rows) {}

    /** A statement at the top of a function. Unless it is a rule, its value is all of it, and it cannot be edited. */
    public record Row(Range whole, boolean isRule, Range target, Range operator, Range value) {}

    public enum Column {
        TARGET,
        PRIORITY,
        VALUE
    }

    /** A rule to add. */
    public record Rule(String target, String value) {}

    public RuleOutline(Tokens tokens) {
        this.tokens = tokens;
        text = tokens.text();
        lines = new Lines(text);
        for (int index = 0; index < tokens.count(); index = tokens.past(index)) {
            if (tokens.is(index, "::")
                    && tokens.isName(index - 1)
                    && tokens.isName(index + 1)
                    && tokens.is(index + 2, "(")) {
                readFunction(index);
            }
        }
    }

    public String text() {
        return text;
    }

    public List<Body> functions() {
        return Collections.unmodifiableList(functions);
    }

    public String cell(Row row, Column column) {
        return switch (column) {
            case TARGET -> row.target().in(text);
            case PRIORITY -> row.operator().in(text).replace(":", "").strip();
            case VALUE -> row.value().in(text);
        };
    }

    public Edit set(Row row, Column column, String typed) {
        String value = typed.strip();
        if (!row.isRule()) {
            throw new RefusedEdit("This is no rule, and can be changed only in the text.");
        }
        if (value.equals(cell(row, column))) {
            return new Edit(row.whole().from(), "", "");
        }
        return switch (column) {
            case TARGET -> lines.set(row.target(), target(value));
            case VALUE -> lines.set(row.value(), Lines.contained(value, "::"));
            case PRIORITY -> {
                if (!value.matches("[0-9]{0,9}")) {
                    throw new RefusedEdit("A priority is a whole number; the lowest is tried first.");
                }
                yield lines.set(row.operator(), ":" + value + ":");
            }
        };
    }

    /** Adds rules after a row, or with no row at the end. */
    public Edit add(Body function, @Nullable Row after, List<Rule> rules) {
        List<String> written = rules.stream()
                .map(rule -> target(rule.target()) + " :: " + Lines.contained(rule.value(), "::") + ";")
                .toList();
        if (function.rows().isEmpty()) {
            return lines.insertInto(function.opener(), written);
        }
        return lines.insertAfter(
                (after != null ? after : function.rows().get(function.rows().size() - 1)).whole(), written);
    }

    public Edit remove(Row row) {
        return lines.remove(row.whole());
    }

    public Edit move(Body function, Row row, boolean down) {
        int first = function.rows().indexOf(row) - (down ? 0 : 1);
        return first < 0 || first + 1 >= function.rows().size()
                ? new Edit(row.whole().from(), "", "")
                : lines.swap(
                        function.rows().get(first).whole(),
                        function.rows().get(first + 1).whole());
    }

    private static String target(String value) {
        Tokens words = new Tokens(Lines.contained(value));
        if (!words.isName(0)
                || pastTarget(words, 0) != words.count()
                || words.to(words.count() - 1) != value.length()) {
            throw new RefusedEdit("A rule gives a value to the output or to one of its fields, such as out.total.");
        }
        return value;
    }

    private static int pastTarget(Tokens words, int first) {
        int index = first + 1;
        while (words.is(index, ".")
                && (words.isName(index + 1) || words.is(index + 1, "*") || words.is(index + 1, "("))) {
            index = words.past(index + 1);
        }
        return index;
    }

    private void readFunction(int operator) {
        int close = tokens.partner(operator + 2);
        int begin = close + (tokens.is(close + 1, "inline") ? 3 : 2);
        if (close < 0 || !tokens.is(begin, "begin")) {
            return;
        }
        List<String> parameters = new ArrayList<>();
        for (int first = operator + 3; first < close; first = tokens.find(first, close, ",") + 1) {
            int name = tokens.find(first, close, ",") - 1;
            while (tokens.is(name, "]") && tokens.partner(name) >= 0) {
                name = tokens.partner(name) - 1;
            }
            parameters.add(tokens.word(name));
        }
        int end = tokens.partner(begin) < 0 ? tokens.count() : tokens.partner(begin);
        List<Row> rows = new ArrayList<>();
        int index = begin + 1;
        while (index < end) {
            int past = pastStatement(index, end);
            if (!tokens.is(index, ";")) {
                rows.add(row(index, past));
            }
            index = past;
        }
        functions.add(new Body(
                tokens.word(operator + 1),
                tokens.word(operator - 1),
                parameters,
                new Range(tokens.from(operator - 1), tokens.to(end)),
                tokens.range(begin, begin + 1),
                rows));
    }

    private Row row(int first, int past) {
        Range whole = tokens.range(first, past);
        int operator = pastTarget(tokens, first);
        int value = operator + 1;
        if (tokens.is(operator, ":")) {
            value = operator + (tokens.kind(operator + 1) == Lexeme.Kind.NUMBER ? 3 : 2);
        }
        boolean hasOperator = tokens.is(operator, "::") || (tokens.is(operator, ":") && tokens.is(value - 1, ":"));
        if (!tokens.isName(first) || !hasOperator || !tokens.is(past - 1, ";") || value >= past) {
            return new Row(whole, false, Range.at(whole.from()), Range.at(whole.from()), whole);
        }
        return new Row(
                whole,
                true,
                tokens.range(first, operator),
                tokens.range(operator, value),
                tokens.range(value, past - 1));
    }

    private int pastStatement(int first, int limit) {
        int index = first;
        while (true) {
            while ((tokens.is(index, "if") || tokens.is(index, "while") || tokens.is(index, "for")) && index < limit) {
                index = tokens.past(index + 1);
            }
            if (tokens.is(index, "begin") || tokens.is(index, "switch")) {
                index = tokens.past(index);
                index += tokens.is(index, "block") && tokens.isName(index + 1) ? 2 : 0;
                index += tokens.is(index, ";") ? 1 : 0;
            } else {
                index = tokens.find(index, limit, ";") + 1;
            }
            if (index >= limit || !tokens.is(index, "else")) {
                return Math.min(index, limit);
            }
            index++;
        }
    }
}
