package headwater.project.importing.foreign;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the passwords that shell text spells out, by the ways in which commands are usually given one. */
public final class Passwords {
    private static final String MASK = "********";

    /** One shell word, or what a quote holds. The password is the last group that takes part. */
    private static final String VALUE =
            "(?:'([^'\\n]{1,4000}+)'|\\\\?\"([^\"\\n]{1,4000}?)\\\\?\"|([^\\s'\"`;&|<>()]++))";

    private static final String START = "(?<![\\w.-])";
    private static final String OTHER_WORDS = "[ \\t](?:[^\\n|;&]{0,300}?[ \\t])?";
    private static final String USER = "[\\w.$#{}-]{1,100}+";

    /** What gives a name its value, which is a password if the name is that of a secret. */
    private record Giving(Pattern name, Pattern value) {
        Giving(String name, String value) {
            this(Pattern.compile(name), Pattern.compile(value));
        }
    }

    private static final List<Giving> NAMED = List.of(
            new Giving("\\$\\{(\\w++):?[-=]['\"]?+", "([^}'\"\\n]++)"),
            new Giving("(?<![\\w.{-])([\\w.-]++)=", VALUE),
            new Giving(START + "(--?+[\\w-]++)[ \\t]++(?!-)", VALUE));

    private static final List<Pattern> PLACED = Stream.of(
                    "://[^\\s/:@]{0,100}+:([^\\s/]{1,300})@",
                    "(?<![\\w./-])" + USER + "/([^\\s/@]{1,300}+)@[\\w$/(\"]",
                    START
                            + "(?:sqlplus|sqlldr|rman|(?:exp|imp)(?:dp)?)(?:[ \\t]++(?:-\\w++|target)){0,9}+[ \\t]++['\"]?+"
                            + USER + "/(?!@)" + VALUE.replace("&|", "&|@"),
                    START + "(?i:conn(?:ect)?[ \\t]++|userid=)['\"]?+" + USER + "/(?!@)" + VALUE.replace("&|", "&|@"),
                    START + "(?:mysql\\w*+|mariadb[\\w-]*+)" + OTHER_WORDS + "-p" + VALUE,
                    START + "sshpass[ \\t]++-p[ \\t]*+" + VALUE,
                    START + "(?:sqlcmd|[io]sql|bcp|zip|unzip)" + OTHER_WORDS + "-P[ \\t]*+" + VALUE,
                    START + "(?:curl|lftp)" + OTHER_WORDS + "(?:-u|--user)[ \\t=]*+['\"]?+[^\\s:,]{1,100}+[:,]" + VALUE,
                    "(?i)\\.logon[ \\t]++[^\\s,]{1,200}+,[ \\t]*+" + VALUE,
                    START + "(?i:user[ \\t]++\\S{1,100}+[ \\t]++using|identified[ \\t]++by)[ \\t]++" + VALUE,
                    "(?m)^[ \\t]*+(?:quote[ \\t]++(?i:pass)|user[ \\t]++\\S++)[ \\t]++(\\S++)[ \\t]*+$",
                    "(?i)(?:authorization:[ \\t]*+(?:bearer|basic|token)|x-api-key:)[ \\t]*+" + VALUE)
            .map(Pattern::compile)
            .toList();

    /**
     * A password in a text.
     *
     * @param name the variable or option that is given it; empty if there is none
     */
    public record Found(String name, String password, int start, int end) {}

    private Passwords() {}

    public static boolean areIn(String text) {
        return !find(text).isEmpty();
    }

    public static String masked(String text) {
        return replaced(text, false, found -> MASK);
    }

    /** Puts a variable in the place of each, so that the shell gives the same command once that is set. */
    public static String asVariables(String text, Function<Found, String> naming) {
        return replaced(text, true, found -> "${" + naming.apply(found) + "}");
    }

    private static String replaced(String text, boolean mustExpand, Function<Found, String> replacement) {
        StringBuilder result = new StringBuilder();
        Quotes quotes = new Quotes(text);
        int copied = 0;
        for (Found found : find(text)) {
            String put = replacement.apply(found);
            boolean isQuoted = mustExpand && quotes.isSingleAt(found.start());
            boolean fillsQuotes = isQuoted
                    && found.start() > copied
                    && text.startsWith("'" + found.password() + "'", found.start() - 1);
            result.append(text, copied, found.start() - (fillsQuotes ? 1 : 0))
                    .append(fillsQuotes ? '"' + put + '"' : isQuoted ? "'\"" + put + "\"'" : put);
            copied = found.end() + (fillsQuotes ? 1 : 0);
        }
        return result.append(text, copied, text.length()).toString();
    }

    /** In order, and none inside another. */
    private static List<Found> find(String text) {
        List<Found> all = new ArrayList<>();
        for (Giving giving : NAMED) {
            Matcher name = giving.name().matcher(text);
            Matcher value = giving.value().matcher(text);
            for (int from = 0; name.find(from); ) {
                from = name.end();
                if (Wording.isSecret(name.group(1))
                        && value.region(from, text.length()).lookingAt()) {
                    all.add(found(name.group(1), value));
                    from = value.end();
                }
            }
        }
        for (Pattern pattern : PLACED) {
            for (Matcher match = pattern.matcher(text); match.find(); ) {
                all.add(found("", match));
            }
        }
        all.sort(Comparator.comparingInt(Found::start).thenComparingInt(found -> -found.end()));
        List<Found> literals = new ArrayList<>();
        Quotes quotes = new Quotes(text);
        int end = 0;
        for (Found found : all) {
            boolean isExpanded = found.password().matches("(?s)\\\\?[$`].*") && !quotes.isSingleAt(found.start());
            if (found.start() >= end && !isExpanded) {
                literals.add(found);
                end = found.end();
            }
        }
        return literals;
    }

    private static Found found(String name, Matcher match) {
        int group = match.groupCount();
        while (match.start(group) < 0) {
            group--;
        }
        return new Found(name, match.group(group), match.start(group), match.end(group));
    }

    /** Follows quotes forwards. Each line starts outside them, since comments and here-documents have stray ones. */
    private static final class Quotes {
        private final String text;
        private int at;
        private char open;

        Quotes(String text) {
            this.text = text;
        }

        boolean isSingleAt(int offset) {
            for (; at < offset; at++) {
                char character = text.charAt(at);
                if (character == '\n' || character == open) {
                    open = 0;
                } else if (character == '\\' && open != '\'') {
                    at++;
                } else if (open == 0 && (character == '\'' || character == '"')) {
                    open = character;
                }
            }
            return open == '\'';
        }
    }
}
