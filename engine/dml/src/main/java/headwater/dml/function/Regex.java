package headwater.dml.function;

import headwater.dml.type.Encoding;
import headwater.dml.value.DmlException;
import headwater.dml.value.TextRegister;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The pattern that one call last used, so that a constant one is compiled once. */
public final class Regex {
    /** Matching may read the text this many times per character, and this many times more, before it is given up. */
    private static final long READS_PER_CHARACTER = 10_000;

    private static final long SPARE_READS = 10_000_000;
    private static final String[] POSIX_CLASSES = {
        "Alpha", "Digit", "Alnum", "Upper", "Lower", "Space", "Blank", "Punct", "Print", "Graph", "Cntrl", "XDigit"
    };

    private final TextRegister source = new TextRegister(Encoding.UTF_8);
    private @Nullable Matcher matcher;
    private String text = "";
    private long reads;

    /** Starts matching a text, after skipping that many characters. */
    Matcher start(TextRegister subject, TextRegister pattern, long offset) {
        Matcher current = matcher;
        if (current == null || source.length() != pattern.length() || !Utf8.matchesAt(source, source.from, pattern)) {
            current = compile(pattern).matcher("");
            matcher = current;
            source.copyFrom(pattern);
        }
        text = subject.decode();
        reads = SPARE_READS + READS_PER_CHARACTER * text.length();
        int skipped = offset <= 0
                ? 0
                : text.offsetByCodePoints(0, (int) Math.min(offset, text.codePointCount(0, text.length())));
        return current.reset(new Counted()).region(skipped, text.length());
    }

    public boolean isFoundIn(TextRegister subject, TextRegister pattern) {
        return find(start(subject, pattern, 0));
    }

    String text() {
        return text;
    }

    boolean find(Matcher started) {
        try {
            return started.find();
        } catch (StackOverflowError tooDeep) {
            throw tooHard();
        }
    }

    private DmlException tooHard() {
        return new DmlException("the pattern " + source.quoted() + " takes too long to match this text");
    }

    private static Pattern compile(TextRegister pattern) {
        String translated = pattern.decode();
        for (String name : POSIX_CLASSES) {
            translated = translated.replace("[:" + name.toLowerCase(Locale.ROOT) + ":]", "\\p{" + name + "}");
        }
        try {
            return Pattern.compile(translated, Pattern.UNIX_LINES);
        } catch (PatternSyntaxException invalid) {
            throw new DmlException(pattern.quoted() + " is not a valid pattern: " + invalid.getDescription());
        }
    }

    /** The text, counting its reads, which is the only way to stop a matcher that backtracks without end. */
    private final class Counted implements CharSequence {
        @Override
        public char charAt(int index) {
            if (--reads < 0) {
                throw tooHard();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
