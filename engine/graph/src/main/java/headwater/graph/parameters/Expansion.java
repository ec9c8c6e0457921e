package headwater.graph.parameters;

import headwater.dml.text.Place;
import headwater.dml.text.Source;
import headwater.graph.database.Dbms;
import headwater.graph.database.SqlCursor;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Replaces the parameters in one stretch of text, keeping the way back to what was written. */
final class Expansion {
    private static final int MAXIMUM_LENGTH = 64 << 20;
    private static final int MAXIMUM_NESTING = 20;

    private final Lookup lookup;
    private final Source written;
    private final String text;
    private final @Nullable DmlCursor cursor;
    private final int nesting;
    private final StringBuilder out = new StringBuilder();
    /** By where each piece starts in the output. */
    private final NavigableMap<Integer, Piece> pieces = new TreeMap<>();

    private final Map<String, Integer> repeats = new HashMap<>();
    private @Nullable SqlCursor sql;
    private @Nullable String outsider;
    private boolean isSecret;

    /** Where values come from. Looking up and evaluating throw {@link ParameterException}. */
    interface Lookup {
        Binding parameter(String name);

        /**
         * The value of one {@code $[...]}.
         *
         * @param repeat how many expressions with the same text come before it in the value
         * @param holdsSecret whether a secret was put into its text
         */
        Binding evaluate(Source expression, int repeat, boolean holdsSecret);

        /** Says that a text was made from a secret. */
        void hide(String secret);
    }

    private record Piece(int writtenStart, boolean isCopied) {}

    private Expansion(Lookup lookup, Source written, boolean isDml, int nesting) {
        this.lookup = lookup;
        this.written = written;
        this.text = written.text();
        this.cursor = isDml ? new DmlCursor(text) : null;
        this.nesting = nesting;
    }

    static Expansion of(Source written, boolean isDml, Lookup lookup) {
        return new Expansion(lookup, written, isDml, 0).expand(0, written.text().length());
    }

    static Expansion ofSql(Source written, Dbms dbms, Lookup lookup) {
        Expansion expansion = new Expansion(lookup, written, false, 0);
        expansion.sql = new SqlCursor(written.text(), dbms);
        return expansion.expand(0, written.text().length());
    }

    Source source() {
        return written.expanded(out.toString(), this::writtenOffset);
    }

    Binding binding() {
        return new Binding(out.toString(), false, outsider, isSecret);
    }

    private Expansion expand(int start, int end) {
        int copied = start;
        int at = text.indexOf('$', start) < 0 ? end : start;
        while (at < end) {
            int referenceEnd = sql != null && sql.isDollarQuote(at) ? at : referenceEnd(at);
            if (referenceEnd > at) {
                copy(copied, at);
                replace(at, referenceEnd);
                copied = referenceEnd;
                at = referenceEnd;
            } else {
                at = sql != null ? sql.pass(at) : cursor == null ? at + 1 : cursor.pass(at);
            }
        }
        copy(copied, end);
        return this;
    }

    /** Where the reference or escaped dollar at an offset ends; the offset itself if there is none. */
    private int referenceEnd(int at) {
        if (text.startsWith("\\$", at)) {
            return at + 2;
        }
        if (text.charAt(at) != '$' || at + 1 == text.length()) {
            return at;
        }
        char opening = text.charAt(at + 1);
        if (opening == '[') {
            return bracketEnd(at);
        }
        if (opening == '{'
                || (opening == '"' && (cursor == null || !cursor.inLiteral()) && (sql == null || !sql.inQuotes()))) {
            int nameEnd = Quoting.nameEnd(text, at + 2);
            return nameEnd > at + 2 && text.startsWith(opening == '{' ? "}" : "\"", nameEnd) ? nameEnd + 1 : at;
        }
        int nameEnd = Quoting.nameEnd(text, at + 1);
        return nameEnd > at + 1 ? nameEnd : at;
    }

    private int bracketEnd(int start) {
        DmlCursor inner = new DmlCursor(text);
        int depth = 0;
        for (int at = start + 1; at < text.length(); at = inner.pass(at)) {
            if (!inner.inLiteral() && text.charAt(at) == '[') {
                depth++;
            } else if (!inner.inLiteral() && text.charAt(at) == ']' && --depth == 0) {
                return at + 1;
            }
        }
        throw ParameterException.invalid("expected a ] to close this $[").at(written.place(start, start + 2));
    }

    private void replace(int start, int end) {
        pieces.put(out.length(), new Piece(start, false));
        try {
            out.append(text.charAt(start) == '\\' ? "$" : rendered(valueOf(start, end), text.charAt(start + 1) == '"'));
            if (out.length() > MAXIMUM_LENGTH) {
                throw ParameterException.invalid(
                        "the text grows past " + (MAXIMUM_LENGTH >> 20) + " million characters");
            }
        } catch (ParameterException failure) {
            Place inner = failure.place();
            throw inner == null ? failure.at(written.place(start, end)) : failure;
        }
        if (cursor != null) {
            cursor.passValue();
        }
    }

    private Binding valueOf(int start, int end) {
        return switch (text.charAt(start + 1)) {
            case '[' -> evaluated(start + 2, end - 1);
            case '{', '"' -> lookup.parameter(text.substring(start + 2, end - 1));
            default -> lookup.parameter(text.substring(start + 1, end));
        };
    }

    private Binding evaluated(int start, int end) {
        if (nesting == MAXIMUM_NESTING) {
            throw ParameterException.invalid("$[...] is nested too deeply: the limit is " + MAXIMUM_NESTING);
        }
        Expansion expression = new Expansion(lookup, written, true, nesting + 1).expand(start, end);
        Binding value = lookup.evaluate(
                expression.source(),
                repeats.merge(expression.out.toString(), 1, Integer::sum) - 1,
                expression.isSecret);
        String from = value.outsider() == null ? expression.outsider : value.outsider();
        boolean fromSecret = value.isSecret() || expression.isSecret;
        if (fromSecret && value.text().length() >= Masker.SHORTEST_PART) {
            lookup.hide(value.text());
        }
        return new Binding(value.text(), false, Quoting.isNumberOrName(value.text()) ? null : from, fromSecret);
    }

    private String rendered(Binding value, boolean isQuoted) {
        isSecret |= value.isSecret();
        if (outsider == null) {
            outsider = value.outsider();
        }
        if (sql != null) {
            return SqlQuoting.rendered(value, isQuoted, sql, out);
        }
        if (isQuoted || (cursor != null && cursor.inLiteral())) {
            boolean isDelimiter = cursor != null && cursor.atDelimiter();
            String escaped = isDelimiter ? Quoting.inDelimiter(value.text()) : Quoting.inLiteral(value.text());
            return isQuoted ? '"' + escaped + '"' : escaped;
        }
        if (cursor == null) {
            return value.text();
        }
        if (value.outsider() != null) {
            throw ParameterException.invalid(
                    "the value of " + value.outsider() + " comes from -p or the environment, so"
                            + " outside quotes it must be a number or a name; put it in quotes, or give the parameter the type"
                            + " key, format, transform or expression");
        }
        if (value.isBoolean()) {
            return Boolean.parseBoolean(value.text()) ? "1" : "0";
        }
        return value.text();
    }

    private void copy(int start, int end) {
        pieces.put(out.length(), new Piece(start, true));
        out.append(text, start, end);
    }

    private int writtenOffset(int offset) {
        Map.Entry<Integer, Piece> entry = Objects.requireNonNull(pieces.floorEntry(offset));
        Piece piece = entry.getValue();
        return piece.writtenStart() + (piece.isCopied() ? offset - entry.getKey() : 0);
    }
}
