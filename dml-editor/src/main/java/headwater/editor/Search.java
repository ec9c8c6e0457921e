package headwater.editor;

import headwater.dml.outline.Range;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Where a text occurs. Letter case matters only if what is sought has a capital. */
record Search(String text, List<Range> matches) {

    static Search of(String text, String sought, boolean wholeWords) {
        boolean ignoresCase = sought.equals(sought.toLowerCase(Locale.ROOT));
        String pattern = wholeWords
                ? "(?<![\\p{L}\\p{N}_])" + Pattern.quote(sought) + "(?![\\p{L}\\p{N}_])"
                : Pattern.quote(sought);
        return new Search(
                text,
                sought.isEmpty()
                        ? List.of()
                        : Pattern.compile(pattern, ignoresCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0)
                                .matcher(text)
                                .results()
                                .map(match -> new Range(match.start(), match.end()))
                                .toList());
    }

    /** The position among the matches of the first that starts at or after an offset, or else their count. */
    int firstFrom(int offset) {
        return (int) matches.stream().takeWhile(match -> match.from() < offset).count();
    }

    String allReplaced(String replacement) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Range match : matches) {
            result.append(text, copied, match.from()).append(replacement);
            copied = match.to();
        }
        return result.append(text, copied, text.length()).toString();
    }
}
