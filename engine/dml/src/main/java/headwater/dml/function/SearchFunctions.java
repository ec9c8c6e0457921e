package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Extent;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Built-ins that find, replace and split at literal text. Positions count characters from 1. */
public final class SearchFunctions {
    private SearchFunctions() {}

    @Builtin(value = "Whether the text starts with the prefix.", example = "starts_with(\"oak\", \"oa\") => 1")
    public static boolean startsWith(TextRegister text, TextRegister prefix) {
        return Utf8.matchesAt(text, text.from, prefix);
    }

    @Builtin(value = "Whether the text ends with the suffix.", example = "ends_with(\"day.csv\", \".csv\") => 1")
    public static boolean endsWith(TextRegister text, TextRegister suffix) {
        return Utf8.matchesAt(text, text.to - suffix.length(), suffix);
    }

    public static long stringIndex(TextRegister text, TextRegister seek) {
        return stringIndex(text, seek, 0);
    }

    @Builtin(
            value = "The position of the first occurrence after skipping offset characters; 0 if there is none.",
            example = "string_index(\"cocoa-cola\", \"co\") => 1")
    public static long stringIndex(TextRegister text, TextRegister seek, long offset) {
        int found = Utf8.indexOf(text, Utf8.skip(text, text.from, offset), seek);
        return found < 0 ? 0 : Utf8.countBefore(text, found) + 1L;
    }

    public static long stringRindex(TextRegister text, TextRegister seek) {
        return stringRindex(text, seek, 0);
    }

    @Builtin(
            value =
                    "The position of the last occurrence that leaves out the final offset characters; 0 if there is none.",
            example = "string_rindex(\"/srv/in/day.csv\", \"/\") => 8")
    public static long stringRindex(TextRegister text, TextRegister seek, long offset) {
        int end = offset <= 0 ? text.to : Utf8.skip(text, text.from, Utf8.length(text) - offset);
        for (int at = end - seek.length(); at >= text.from; at--) {
            if (Utf8.matchesAt(text, at, seek)) {
                return Utf8.countBefore(text, at) + 1L;
            }
        }
        return 0;
    }

    public static TextRegister stringReplace(
            TextRegister result, TextRegister text, TextRegister seek, TextRegister replacement) {
        return stringReplace(result, text, seek, replacement, 0);
    }

    @Builtin(
            value = "The text with every occurrence replaced, after skipping offset characters.",
            example = "string_replace(\"1.2.3\", \".\", \"::\") => \"1::2::3\"")
    public static TextRegister stringReplace(
            TextRegister result, TextRegister text, TextRegister seek, TextRegister replacement, long offset) {
        return replace(result, text, seek, replacement, offset, true);
    }

    public static TextRegister stringReplaceFirst(
            TextRegister result, TextRegister text, TextRegister seek, TextRegister replacement) {
        return stringReplaceFirst(result, text, seek, replacement, 0);
    }

    @Builtin(
            value = "The text with the first occurrence replaced, after skipping offset characters.",
            example = "string_replace_first(\"to-and-fro\", \"-\", \"+\") => \"to+and-fro\"")
    public static TextRegister stringReplaceFirst(
            TextRegister result, TextRegister text, TextRegister seek, TextRegister replacement, long offset) {
        return replace(result, text, seek, replacement, offset, false);
    }

    private static TextRegister replace(
            TextRegister result,
            TextRegister text,
            TextRegister seek,
            TextRegister replacement,
            long offset,
            boolean all) {
        ByteSink sink = result.begin();
        int copied = text.from;
        int found = seek.length() == 0 ? -1 : Utf8.indexOf(text, Utf8.skip(text, text.from, offset), seek);
        while (found >= 0 && sink.size <= Extent.LARGEST) {
            Bytes.append(sink, text.data, copied, found - copied);
            replacement.appendText(sink);
            copied = found + seek.length();
            found = all ? Utf8.indexOf(text, copied, seek) : -1;
        }
        Bytes.append(sink, text.data, copied, text.to - copied);
        result.finish(sink);
        return result;
    }

    @Builtin(
            value = "The pieces between the separators. An empty text has none.",
            gives = Builtin.Gives.STRINGS,
            example = "string_split(\"red;;blue\", \";\") => [vector \"red\", \"\", \"blue\"]")
    public static VectorRegister stringSplit(
            VectorRegister result, LastSplit last, TextRegister text, TextRegister separator) {
        return split(result, last, text, separator, text.length() > 0);
    }

    @Builtin(
            value = "The pieces between the separators that are not empty.",
            gives = Builtin.Gives.STRINGS,
            example = "string_split_no_empty(\"/var//log/\", \"/\") => [vector \"var\", \"log\"]")
    public static VectorRegister stringSplitNoEmpty(
            VectorRegister result, LastSplit last, TextRegister text, TextRegister separator) {
        return split(result, last, text, separator, false);
    }

    private static VectorRegister split(
            VectorRegister result, LastSplit last, TextRegister given, TextRegister separator, boolean keepsEmpty) {
        if (!last.begin(given, separator)) {
            return result;
        }
        TextRegister text = last.text;
        result.clear();
        int start = text.from;
        while (true) {
            int found = separator.length() == 0 ? -1 : Utf8.indexOf(text, start, separator);
            int end = found < 0 ? text.to : found;
            if (keepsEmpty || end > start) {
                ((TextRegister) result.grow()).view(text.data, start, end);
            }
            if (found < 0) {
                last.end();
                return result;
            }
            start = found + separator.length();
        }
    }

    public static boolean stringLike(TextRegister text, TextRegister pattern) {
        return like(text, pattern, null);
    }

    @Builtin(
            value = "Whether the whole text fits the pattern, in which % is any run of characters and _ is one.",
            example = "string_like(\"order_id\", \"%id\") => 1")
    public static boolean stringLike(TextRegister text, TextRegister pattern, TextRegister escape) {
        return like(text, pattern, escape.length() == 0 ? null : escape);
    }

    /** After a mismatch only the latest % takes more, so the time is at most the product of the lengths. */
    private static boolean like(TextRegister text, TextRegister pattern, @Nullable TextRegister escape) {
        int at = text.from;
        int next = pattern.from;
        int afterRun = -1;
        int runEnd = -1;
        while (at < text.to || next < pattern.to) {
            boolean isEscaped =
                    escape != null && Utf8.matchesAt(pattern, next, escape) && next + escape.length() < pattern.to;
            int symbol = escape != null && isEscaped ? next + escape.length() : next;
            boolean hasBoth = at < text.to && next < pattern.to;
            if (next < pattern.to && !isEscaped && pattern.data[next] == '%') {
                afterRun = ++next;
                runEnd = at;
            } else if (hasBoth && !isEscaped && pattern.data[next] == '_') {
                at = Utf8.next(text, at);
                next++;
            } else if (hasBoth && pattern.data[symbol] == text.data[at]) {
                at++;
                next = symbol + 1;
            } else if (afterRun >= 0 && runEnd < text.to) {
                runEnd = Utf8.next(text, runEnd);
                at = runEnd;
                next = afterRun;
            } else {
                return false;
            }
        }
        return true;
    }

    @Builtin(
            value =
                    "The fewest insertions, deletions and replacements of characters that turn one text into the other.",
            example = "edit_distance(\"flaw\", \"lawn\") => 2")
    public static long editDistance(TextRegister left, TextRegister right) {
        int[] columns = right.decode().codePoints().toArray();
        int[] distances = new int[columns.length + 1];
        Arrays.setAll(distances, column -> column);
        for (int character : left.decode().codePoints().toArray()) {
            int diagonal = distances[0]++;
            for (int column = 1; column < distances.length; column++) {
                int replaced = diagonal + (character == columns[column - 1] ? 0 : 1);
                diagonal = distances[column];
                distances[column] = Math.min(replaced, Math.min(diagonal, distances[column - 1]) + 1);
            }
        }
        return distances[columns.length];
    }

    @Builtin(
            value = "At how many positions two texts of the same length differ.",
            example = "hamming_distance(\"cart\", \"card\") => 1")
    public static long hammingDistance(TextRegister left, TextRegister right) {
        int[] first = left.decode().codePoints().toArray();
        int[] second = right.decode().codePoints().toArray();
        if (first.length != second.length) {
            throw new DmlException(left.quoted() + " and " + right.quoted() + " differ in length");
        }
        long differences = 0;
        for (int index = 0; index < first.length; index++) {
            differences += first[index] == second[index] ? 0 : 1;
        }
        return differences;
    }
}
