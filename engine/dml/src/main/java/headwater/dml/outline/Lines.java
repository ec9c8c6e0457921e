package headwater.dml.outline;

import headwater.dml.syntax.Lexeme;
import java.util.List;
import java.util.stream.Collectors;

/** Adds, removes and swaps the items of a list, such as fields or rules, in the layout that the text already has. */
final class Lines {
    private static final String INDENT = "  ";

    private final String text;
    private final String lineEnd;

    Lines(String text) {
        this.text = text;
        lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    }

    /** Refuses a cell's text unless its brackets, quotes and comments all end within it and it ends no statement. */
    static String contained(String cell, String... forbidden) {
        String typed = cell.strip();
        Tokens tokens = new Tokens(typed + " ;");
        int last = tokens.count() - 1;
        boolean isWhole = tokens.word(last).equals(";") && tokens.find(0, last, ";") == last;
        for (int index = 0; index < last; index++) {
            isWhole &= tokens.nesting(index) == 0 || tokens.partner(index) >= 0;
            String word = tokens.word(index);
            isWhole &= tokens.kind(index) != Lexeme.Kind.STRING || new Tokens(word + ";").count() == 2;
        }
        if (!isWhole) {
            throw new RefusedEdit("Close every bracket and quote, and leave out ';' and comments.");
        }
        int stray = tokens.find(0, last, forbidden);
        if (stray < last) {
            throw new RefusedEdit("'" + tokens.word(stray) + "' cannot stand here.");
        }
        return typed;
    }

    /** Replaces a part that may be absent. What is put where there was nothing gets a blank before it. */
    Edit set(Range part, String value) {
        return Edit.replacing(text, part.from(), part.to(), part.isEmpty() && !value.isEmpty() ? " " + value : value);
    }

    /** The {@code //} comment that follows an item on its line, or the empty range at the item's end. */
    Range commentAfter(Range item) {
        int at = skipBlanks(item.to());
        return text.startsWith("//", at) ? new Range(at, endOfLine(at)) : Range.at(item.to());
    }

    boolean endsLine(int offset) {
        return skipBlanks(offset) == endOfLine(offset);
    }

    /** Puts items after another, on lines of their own if that one ends its line. */
    Edit insertAfter(Range item, List<String> items) {
        int end = commentAfter(item).to();
        return endsLine(end) ? insert(endOfLine(end), lineEnd + indentAt(item.from()), items) : insert(end, " ", items);
    }

    /** Puts items first in a block, after the word that opens it. */
    Edit insertInto(Range opener, List<String> items) {
        int end = commentAfter(opener).to();
        return endsLine(end)
                ? insert(endOfLine(end), lineEnd + indentAt(opener.from()) + INDENT, items)
                : insert(end, " ", items);
    }

    /** An item that has its lines to itself takes them with it, and the comment at their end. */
    Edit remove(Range item) {
        int start = skipBlanksBack(item.from());
        int end = commentAfter(item).to();
        if (start > 0 && text.charAt(start - 1) == '\n' && endsLine(end)) {
            return Edit.replacing(text, start - (text.startsWith("\r\n", start - 2) ? 2 : 1), endOfLine(end), "");
        }
        boolean startsLine = start == 0 || text.charAt(start - 1) == '\n';
        return startsLine
                ? Edit.replacing(text, item.from(), skipBlanks(item.to()), "")
                : Edit.replacing(text, start, item.to(), "");
    }

    /** Two items that end their lines take the comments there with them. */
    Edit swap(Range first, Range second) {
        Range one = new Range(first.from(), commentAfter(first).to());
        Range other = new Range(second.from(), commentAfter(second).to());
        if (!endsLine(one.to()) || !endsLine(other.to())) {
            one = first;
            other = second;
        }
        return Edit.replacing(
                text, one.from(), other.to(), other.in(text) + text.substring(one.to(), other.from()) + one.in(text));
    }

    /** Puts an item between two others, which get lines of their own if it has one. */
    Edit enclose(Range item, String before, String after) {
        int end = commentAfter(item).to();
        if (!endsLine(end)) {
            return Edit.replacing(text, item.from(), item.to(), before + " " + item.in(text) + " " + after);
        }
        String line = lineEnd + indentAt(item.from());
        return Edit.replacing(
                text, item.from(), end, before + line + INDENT + text.substring(item.from(), end) + line + after);
    }

    int skipBlanksBack(int offset) {
        int at = offset;
        while (at > 0 && isBlank(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private static Edit insert(int offset, String separator, List<String> items) {
        return new Edit(offset, "", items.stream().map(item -> separator + item).collect(Collectors.joining()));
    }

    private String indentAt(int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        return text.substring(start, skipBlanks(start));
    }

    private int endOfLine(int offset) {
        int at = offset;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    private int skipBlanks(int offset) {
        int at = offset;
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isBlank(char character) {
        return character == ' ' || character == '\t';
    }
}
