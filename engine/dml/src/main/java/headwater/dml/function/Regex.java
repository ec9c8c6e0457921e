package headwater.dml.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.dml.type.Encoding;
import headwater.dml.value.DmlException;
import headwater.dml.value.TextRegister;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The pattern that one call last used, so that a constant one is compiled once. */
public final class Regex implements CallState {
    /** Matching may read the text this many times per character, and this many times more, before it is given up. */
    private static final long READS_PER_CHARACTER = 10_000;

    private static final long SPARE_READS = 10_000_000;
    private static final String[] POSIX_CLASSES = {
        "Alpha", "Digit", "Alnum", "Upper", "Lower", "Space", "Blank", "Punct", "Print", "Graph", "Cntrl", "XDigit"
    };

    private final TextRegister source = new TextRegister(Encoding.UTF_8);
    private @Nullable Matcher matcher;
    private final Subject subject = new Subject();

    /** Starts matching a text, after skipping that many characters. */
    Matcher start(TextRegister text, TextRegister pattern, long offset) {
        Matcher current = matcher;
        if (current == null || !Utf8.areSame(source, pattern)) {
            current = compile(pattern).matcher(subject);
            matcher = current;
            source.copyFrom(pattern);
        }
        subject.set(text);
        int skipped = offset <= 0
                ? 0
                : Character.offsetByCodePoints(subject, 0, (int) Math.min(offset, characters(0, subject.length())));
        return current.reset(subject).region(skipped, subject.length());
    }

    public boolean isFoundIn(TextRegister text, TextRegister pattern) {
        return find(start(text, pattern, 0));
    }

    /** Where a place that the matcher gives lies in the text's bytes. */
    int byteAt(int place) {
        return subject.isAscii ? subject.from + place : subject.starts[place];
    }

    /** How many characters lie between two such places. */
    int characters(int from, int to) {
        return subject.isAscii ? to - from : Character.codePointCount(subject.chars, from, to - from);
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
    private final class Subject implements CharSequence {
        private byte[] data = new byte[0];
        private int from;
        private int length;
        private long reads;
        private boolean isAscii;

        // Only for text beyond ASCII.
        private char[] chars = new char[0];
        private int[] starts = new int[0];

        void set(TextRegister text) {
            data = text.data;
            from = text.from;
            length = text.length();
            isAscii = text.isAscii();
            if (!isAscii) {
                decode(text);
            }
            reads = SPARE_READS + READS_PER_CHARACTER * length;
        }

        private void decode(TextRegister text) {
            Utf8.require(text, text.from, text.to);
            if (length >= starts.length) {
                chars = new char[2 * length];
                starts = new int[2 * length];
            }
            length = 0;
            for (int at = from; at < text.to; at += Utf8.width(data[at])) {
                // The place inside a surrogate pair stands for the pair's start.
                starts[length] = at;
                starts[length + 1] = at;
                length += Character.toChars(Utf8.codePoint(data, at, Utf8.width(data[at])), chars, length);
            }
            starts[length] = text.to;
        }

        @Override
        public char charAt(int index) {
            if (--reads < 0) {
                throw tooHard();
            }
            return isAscii ? (char) data[from + index] : chars[index];
        }

        @Override
        public int length() {
            return length;
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return isAscii ? new String(data, from + start, end - start, UTF_8) : new String(chars, start, end - start);
        }

        @Override
        public String toString() {
            return subSequence(0, length).toString();
        }
    }
}
