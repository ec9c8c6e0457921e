package headwater.dml.function;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Extent;
import headwater.dml.value.Bytes;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Built-ins for regular expressions. An offset skips that many characters. */
public final class RegexFunctions {
    private RegexFunctions() {}

    public static long reIndex(Regex regex, TextRegister text, TextRegister pattern) {
        return reIndex(regex, text, pattern, 0);
    }

    @Builtin(
            value = "The position of the first match, the first character being 1; 0 if there is none.",
            example = "re_index(\"ab12\", \"[0-9]\") => 3")
    public static long reIndex(Regex regex, TextRegister text, TextRegister pattern, long offset) {
        Matcher matcher = regex.start(text, pattern, offset);
        return regex.find(matcher) ? regex.characters(0, matcher.start()) + 1L : 0;
    }

    public static @Nullable TextRegister reGetMatch(
            TextRegister result, Regex regex, TextRegister text, TextRegister pattern) {
        return reGetMatch(result, regex, text, pattern, 0);
    }

    @Builtin(
            value = "The text of the first match; NULL if there is none.",
            example = "re_get_match(\"36WEEKS\", \"[A-Z]*$\") => \"WEEKS\"")
    public static @Nullable TextRegister reGetMatch(
            TextRegister result, Regex regex, TextRegister text, TextRegister pattern, long offset) {
        Matcher matcher = regex.start(text, pattern, offset);
        return regex.find(matcher)
                ? StringFunctions.part(result, text, regex.byteAt(matcher.start()), regex.byteAt(matcher.end()))
                : null;
    }

    public static @Nullable VectorRegister reGetMatches(
            VectorRegister result, Regex regex, TextRegister text, TextRegister pattern) {
        return reGetMatches(result, regex, text, pattern, 0);
    }

    @Builtin(
            value = "The first match and then each of its groups; NULL if there is none.",
            gives = Builtin.Gives.STRINGS,
            example = "re_get_matches(\"k7=v9\", \"([a-z0-9]+)=([a-z0-9]+)\") => [vector \"k7=v9\", \"k7\", \"v9\"]")
    public static @Nullable VectorRegister reGetMatches(
            VectorRegister result, Regex regex, TextRegister text, TextRegister pattern, long offset) {
        Matcher matcher = regex.start(text, pattern, offset);
        if (!regex.find(matcher)) {
            return null;
        }
        result.clear();
        for (int group = 0; group <= matcher.groupCount(); group++) {
            TextRegister element = (TextRegister) result.grow();
            ByteSink sink = element.begin();
            appendGroup(regex, matcher, group, text, sink);
            element.finish(sink);
        }
        return result;
    }

    private static void appendGroup(Regex regex, Matcher matcher, int group, TextRegister text, ByteSink out) {
        if (group <= matcher.groupCount() && matcher.start(group) >= 0) {
            int from = regex.byteAt(matcher.start(group));
            Bytes.append(out, text.data, from, regex.byteAt(matcher.end(group)) - from);
        }
    }

    public static TextRegister reReplace(
            TextRegister result, Regex regex, TextRegister text, TextRegister pattern, TextRegister replacement) {
        return reReplace(result, regex, text, pattern, replacement, 0);
    }

    @Builtin(
            value = "The text with every match replaced by literal text.",
            example = "re_replace(\"a1b22c333\", \"[0-9]+\", \"#\") => \"a#b#c#\"")
    public static TextRegister reReplace(
            TextRegister result,
            Regex regex,
            TextRegister text,
            TextRegister pattern,
            TextRegister replacement,
            long offset) {
        return replace(result, regex, text, regex.start(text, pattern, offset), Integer.MAX_VALUE, replacement, false);
    }

    public static TextRegister reReplaceFirst(
            TextRegister result, Regex regex, TextRegister text, TextRegister pattern, TextRegister replacement) {
        return reReplaceFirst(result, regex, text, pattern, replacement, 0);
    }

    @Builtin(
            value = "The text with the first match replaced by literal text.",
            example = "re_replace_first(\"a1b22c333\", \"[0-9]+\", \"#\") => \"a#b22c333\"")
    public static TextRegister reReplaceFirst(
            TextRegister result,
            Regex regex,
            TextRegister text,
            TextRegister pattern,
            TextRegister replacement,
            long offset) {
        return replace(result, regex, text, regex.start(text, pattern, offset), 1, replacement, false);
    }

    @Builtin(
            value = "The template with $0 to $9 filled from the first match; empty if there is none.",
            example = "re_match_replace(\"Ada Byron\", \"^([A-Za-z]+) ([A-Za-z]+)$\", \"$2, $1\") => \"Byron, Ada\"")
    public static TextRegister reMatchReplace(
            TextRegister result, Regex regex, TextRegister text, TextRegister pattern, TextRegister template) {
        Matcher matcher = regex.start(text, pattern, 0);
        ByteSink sink = result.begin();
        if (regex.find(matcher)) {
            fill(template, regex, matcher, text, sink);
        }
        result.finish(sink);
        return result;
    }

    @Builtin(
            value = "The text with every match replaced by the template, with $0 to $9 filled from that match.",
            example = "re_match_replace_all(\"a1b2\", \"([0-9])\", \"<$1>\") => \"a<1>b<2>\"")
    public static TextRegister reMatchReplaceAll(
            TextRegister result, Regex regex, TextRegister text, TextRegister pattern, TextRegister template) {
        return replace(result, regex, text, regex.start(text, pattern, 0), Integer.MAX_VALUE, template, true);
    }

    private static TextRegister replace(
            TextRegister result,
            Regex regex,
            TextRegister text,
            Matcher matcher,
            int most,
            TextRegister replacement,
            boolean isTemplate) {
        ByteSink sink = result.begin();
        int copied = text.from;
        for (int count = 0; count < most && sink.size <= Extent.LARGEST && regex.find(matcher); count++) {
            Bytes.append(sink, text.data, copied, regex.byteAt(matcher.start()) - copied);
            if (isTemplate) {
                fill(replacement, regex, matcher, text, sink);
            } else {
                replacement.appendText(sink);
            }
            copied = regex.byteAt(matcher.end());
        }
        Bytes.append(sink, text.data, copied, text.to - copied);
        result.finish(sink);
        return result;
    }

    private static void fill(TextRegister template, Regex regex, Matcher match, TextRegister text, ByteSink out) {
        for (int at = template.from; at < template.to && out.size <= Extent.LARGEST; at++) {
            int digit = template.data[at] == '$' && at + 1 < template.to ? template.data[at + 1] - '0' : -1;
            if (digit >= 0 && digit <= 9) {
                appendGroup(regex, match, digit, text, out);
                at++;
            } else {
                out.put(template.data[at]);
            }
        }
    }

    @Builtin(
            value = "The pieces between the matches. An empty text has none.",
            gives = Builtin.Gives.STRINGS,
            example = "re_split(\"a1b22c\", \"[0-9]+\") => [vector \"a\", \"b\", \"c\"]")
    public static VectorRegister reSplit(VectorRegister result, Regex regex, TextRegister text, TextRegister pattern) {
        return split(result, regex, text, regex.start(text, pattern, 0), text.length() > 0);
    }

    @Builtin(
            value = "The pieces between the matches that are not empty.",
            gives = Builtin.Gives.STRINGS,
            example = "re_split_no_empty(\"x, y;;z\", \"[,; ]\") => [vector \"x\", \"y\", \"z\"]")
    public static VectorRegister reSplitNoEmpty(
            VectorRegister result, Regex regex, TextRegister text, TextRegister pattern) {
        return split(result, regex, text, regex.start(text, pattern, 0), false);
    }

    private static VectorRegister split(
            VectorRegister result, Regex regex, TextRegister text, Matcher matcher, boolean keepsEmpty) {
        result.clear();
        int start = text.from;
        while (true) {
            boolean found = regex.find(matcher);
            int end = found ? regex.byteAt(matcher.start()) : text.to;
            if (keepsEmpty || end > start) {
                ((TextRegister) result.grow()).copyText(text.data, start, end);
            }
            if (!found) {
                return result;
            }
            start = regex.byteAt(matcher.end());
        }
    }

    public static @Nullable VectorRegister reGetRangeMatches(
            VectorRegister result, Regex regex, TextRegister text, TextRegister pattern) {
        return reGetRangeMatches(result, regex, text, pattern, 0);
    }

    @Builtin(
            value =
                    "As re_get_matches, giving the index, from 1, and the length of each. A group that took no part has zeros.",
            example = "re_get_range_matches(\"ab12\", \"b([0-9]+)\")[1] => [record index 3 length 2]",
            type = "record long index, length; end[]")
    public static @Nullable VectorRegister reGetRangeMatches(
            VectorRegister result, Regex regex, TextRegister text, TextRegister pattern, long offset) {
        Matcher matcher = regex.start(text, pattern, offset);
        if (!regex.find(matcher)) {
            return null;
        }
        result.clear();
        for (int group = 0; group <= matcher.groupCount(); group++) {
            int start = matcher.start(group);
            Results.fill(
                    (RecordRegister) result.grow(),
                    start < 0 ? 0 : regex.characters(0, start) + 1,
                    start < 0 ? 0 : regex.characters(start, matcher.end(group)));
        }
        return result;
    }
}
