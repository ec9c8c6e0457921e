package headwater.project.copybook;

import headwater.project.proposal.Choice;
import headwater.project.proposal.NoProposal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a PICTURE clause says. */
final class Picture {
    private static final int MOST_DIGITS = 38;
    private static final int LONGEST_NUMBER = 100;
    private static final Pattern SYMBOL = Pattern.compile("(CR|DB|[-+AXNG9SVPZB0/,.*$E£€¥])(?:\\((\\d{1,9})\\))?");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("S?(9+V?9*|V9+|V?P+9+|9+P+V?|9*\\.9+)");
    private static final Pattern ODD_GROUP = Pattern.compile(",(?![9Z*$+-]{3})|,[9Z*$]{4}");

    final Word word;

    /** How many characters it shows, without a separate sign. */
    final long width;

    private final Map<String, Long> counts = new LinkedHashMap<>();

    /** With its repeats written out, and cut short if it is longer than any number's. */
    private final String symbols;

    Picture(Word word) {
        this.word = word;
        StringBuilder expanded = new StringBuilder();
        Matcher symbol = SYMBOL.matcher(word.upper());
        long characters = 0;
        for (int at = 0; at < symbol.regionEnd(); at = symbol.end()) {
            boolean isSymbol = symbol.region(at, symbol.regionEnd()).lookingAt();
            int repeats = !isSymbol ? 0 : symbol.group(2) == null ? 1 : Integer.parseInt(symbol.group(2));
            if (repeats == 0) {
                throw invalid("cannot be read from '" + word.upper().substring(at) + "'");
            }
            String letters = symbol.group(1);
            counts.merge(letters, (long) repeats, Long::sum);
            characters += "SVP".contains(letters) ? 0 : (long) repeats * letters.length();
            expanded.append(letters.repeat(Math.max(0, Math.min(repeats, LONGEST_NUMBER - expanded.length()))));
        }
        width = characters;
        symbols = expanded.toString();
        if (width == 0 || (has("S") && !PLAIN_NUMBER.matcher(symbols).matches()) || count("V") > 1) {
            throw invalid("is not one that COBOL allows");
        }
    }

    boolean has(String... anyOf) {
        for (String symbol : anyOf) {
            if (counts.containsKey(symbol)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it holds digits and at most a sign that is punched over one of them. */
    boolean isPlainNumber() {
        return PLAIN_NUMBER.matcher(symbols).matches() && !has(".", "X", "A", "N", "G");
    }

    /** Whether it shows an amount, as against text or digits laid out like a date or a telephone number. */
    boolean isAmount() {
        return !has("X", "A", "N", "G", "E", "/", "0")
                && (!has("B") || has("Z", "*", ".", "+", "-", "CR", "DB"))
                && !symbols.matches(".*9[-+]+9.*");
    }

    int digits() {
        if (count("9") + count("P") > MOST_DIGITS || symbols.length() >= LONGEST_NUMBER) {
            throw invalid("has more than " + MOST_DIGITS + " digits");
        }
        return (int) count("9");
    }

    /** Where the written point is, from 0, or -1. */
    int pointOffset() {
        return symbols.replace("S", "").indexOf('.');
    }

    /** The digits after the point; negative if the number ends in zeros that are not stored. */
    int scale(char point) {
        int at = Math.max(symbols.indexOf('V'), symbols.indexOf(point));
        if (has("P") && symbols.matches(".*[9Z*]P+[^9Z*]*")) {
            return (int) -count("P");
        }
        String fraction = symbols.substring(has("P") ? symbols.indexOf('P') : at < 0 ? symbols.length() : at + 1);
        // One sign at the very end is no digit, but a sign that floats through the whole picture is.
        return fraction.replaceAll("(?<![-+])[-+]$", "")
                .replaceAll("[^-+9ZP*$]", "")
                .length();
    }

    /** A copybook cannot say DECIMAL-POINT IS COMMA, so one that looks as if its program did is asked about. */
    void requirePoint(char point, boolean isSettled) {
        int at = symbols.indexOf(point);
        boolean isAfterPoint = at >= 0 && (symbols.indexOf('.', at + 1) >= 0 || symbols.indexOf(',', at + 1) >= 0);
        if (isAfterPoint || (!isSettled && at < 0 && ODD_GROUP.matcher(symbols).find())) {
            throw new NoProposal(
                    word.line(),
                    "the picture " + word.text() + " may not have '" + point + "' as its decimal mark",
                    Choice.DECIMAL_MARK,
                    Choice.DECIMAL_MARK.allowed());
        }
    }

    NoProposal invalid(String reason) {
        return word.invalid("the picture " + word.text() + " " + reason);
    }

    private long count(String symbol) {
        return counts.getOrDefault(symbol, 0L);
    }
}
