package headwater.project.copybook;

import headwater.project.proposal.NoProposal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Splits COBOL source, in fixed or free form, into its words. */
final class Words {
    private static final int INDICATOR = 6;
    private static final int CODE_END = 72;
    private static final int CARD_END = 80;
    private static final Pattern FIXED_ENTRY = Pattern.compile("[^\t]{6} \\s*+\\d\\d?(\\s.*)?");
    private static final Pattern FREE_ENTRY = Pattern.compile(" {0,2}\\d\\d? [A-Za-z]");
    private static final Pattern FIXED_REMARK = Pattern.compile(".{6}/.*|\\d{6}[ Dd]?|\\d{6}[Dd] .*|.{6} {66}.*");
    private static final Pattern LISTING_CONTROL =
            Pattern.compile("(?i)(\\d{6})?\\s*+(EJECT|SKIP[123]|>>\\s*+SOURCE\\b.*)\\.?(\\s++\\S{1,8})?");

    private final List<Word> words = new ArrayList<>();
    private final StringBuilder word = new StringBuilder();
    private int wordLine;
    private char openQuote;

    private Words() {}

    static List<Word> split(String source) {
        // Files that came through DOS end in a Ctrl+Z.
        List<String> lines = source.replace("\uFEFF", "")
                .replace("\u001A", "")
                .lines()
                .map(String::stripTrailing)
                .toList();
        boolean isFixed = isFixedForm(lines);
        Words result = new Words();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (!isRemark(line) && !(isFixed && isFixedRemark(line))) {
                if (isFixed) {
                    result.addFixed(line, index + 1);
                } else {
                    result.addLine(line, index + 1);
                }
            }
        }
        result.endLine();
        return result.words;
    }

    /** The first entry tells: in fixed form its level number comes after column 7. */
    private static boolean isFixedForm(List<String> lines) {
        for (String line : lines) {
            if (!isRemark(line)
                    && (!isFixedRemark(line) || FREE_ENTRY.matcher(line).lookingAt())) {
                return FIXED_ENTRY.matcher(line).matches();
            }
        }
        return false;
    }

    private static boolean isRemark(String line) {
        return line.isEmpty()
                || line.stripLeading().startsWith("*>")
                || (line.stripLeading().startsWith("*")
                        && !FIXED_ENTRY.matcher(line).matches())
                || LISTING_CONTROL.matcher(line).matches();
    }

    private static boolean isFixedRemark(String line) {
        return (line.length() > INDICATOR && line.charAt(INDICATOR) == '*')
                || (FIXED_REMARK.matcher(line).matches() && !runsPastCode(line));
    }

    /** Columns 73 to 80 hold a label, unless the line was plainly written with no thought of them. */
    private static boolean runsPastCode(String line) {
        return line.length() > CARD_END || (line.length() > CODE_END && line.endsWith(".")) || line.contains("\t");
    }

    private void addFixed(String line, int number) {
        int tab = line.indexOf('\t');
        if (tab >= 0 && tab <= INDICATOR) {
            addLine(line.substring(tab), number);
            return;
        }
        if (line.length() <= INDICATOR) {
            return;
        }
        String code =
                line.substring(INDICATOR + 1, runsPastCode(line) ? line.length() : Math.min(CODE_END, line.length()));
        switch (line.charAt(INDICATOR)) {
            case ' ' -> addLine(code, number);
            case '-' -> add(code.strip().substring(openQuote != 0 && !code.isBlank() ? 1 : 0), number);
            case 'D', 'd', '/' -> {}
            default ->
                throw new NoProposal(
                        number, "the first entry is in fixed form, so column 7 must be blank, '*' or '-' here too");
        }
    }

    private void addLine(String code, int number) {
        endLine();
        add(code.stripTrailing(), number);
    }

    /** The last word stays open, since the next line may continue it. */
    private void add(String code, int number) {
        for (int at = 0; at < code.length() && (openQuote != 0 || !code.startsWith("*>", at)); at++) {
            char character = code.charAt(at);
            if (openQuote == 0 && (Character.isWhitespace(character) || character == '\u00A0')) {
                endWord();
                continue;
            }
            if (character == openQuote) {
                openQuote = 0;
            } else if (openQuote == 0 && (character == '"' || character == '\'')) {
                openQuote = character;
            }
            wordLine = word.isEmpty() ? number : wordLine;
            word.append(character);
        }
    }

    private void endLine() {
        if (openQuote != 0) {
            throw new NoProposal(wordLine, "a literal has no closing quote");
        }
        endWord();
    }

    private void endWord() {
        char last = word.isEmpty() ? ' ' : word.charAt(word.length() - 1);
        int length = word.length() - (".,;".indexOf(last) >= 0 ? 1 : 0);
        if (length > 0) {
            words.add(new Word(word.substring(0, length), wordLine));
        }
        if (last == '.') {
            words.add(new Word(".", wordLine));
        }
        word.setLength(0);
    }
}
