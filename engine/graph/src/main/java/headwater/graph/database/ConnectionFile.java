package headwater.graph.database;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a .dbc file: {@code key: value} lines, and comments that start with a {@code #} after a blank. */
public record ConnectionFile(String text) {
    public static final String ENDING = ".dbc";
    public static final String DBMS = "dbms";
    public static final String NAME = "db_name";
    public static final String NODES = "db_nodes";
    public static final String URL = "url";
    public static final String DRIVER_JAR = "driver_jar";
    public static final String USER = "user";
    public static final String PASSWORD = "password";
    public static final List<String> KEYS = List.of(DBMS, NAME, NODES, URL, DRIVER_JAR, USER, PASSWORD);

    private static final Pattern LINE = Pattern.compile(
            "[ \\t\\uFEFF]*+(\\w++)[ \\t]*+:[ \\t]*+((?:\"[^\"]*+\")++|(?:'[^']*+')++|(?<=[ \\t])(?=#)|.*?)(?:[ \\t]*+(?<=[ \\t])#.*|[ \\t]*+)");
    private static final Pattern URL_PASSWORD =
            Pattern.compile("(?i)[?&;,:/](?:\\w*password|pwd)=([^&;]+)|//[^/:@\\s]+:([^/@\\s]+)@|:\\w+/([^/@\\s]+)@");

    /**
     * A line that is not blank or a comment. Offsets are in the file's text.
     *
     * @param key in lower case; empty if the line is not {@code key: value}
     * @param value without its quotes
     */
    public record Line(String key, String value, int start, int valueStart, int valueEnd, int end) {}

    /** The passwords that a JDBC URL spells out. */
    public static List<String> passwordsIn(String url) {
        List<String> passwords = new ArrayList<>();
        for (Matcher match = URL_PASSWORD.matcher(url); match.find(); ) {
            for (int group = 1; group <= match.groupCount(); group++) {
                if (match.group(group) != null) {
                    passwords.add(match.group(group));
                }
            }
        }
        return passwords;
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            Matcher match = LINE.matcher(text).region(start, end);
            String content = text.substring(start, end).replace('\uFEFF', ' ').strip();
            if (match.matches()) {
                String key = match.group(1).toLowerCase(Locale.ROOT);
                lines.add(new Line(key, unquoted(match.group(2)), start, match.start(2), match.end(2), end));
            } else if (!content.isEmpty() && !content.startsWith("#")) {
                lines.add(new Line("", "", start, start, end, end));
            }
        }
        return lines;
    }

    /** As written; empty if the file has no such key. */
    public String get(String key) {
        for (Line line : lines()) {
            if (line.key().equals(key)) {
                return line.value();
            }
        }
        return "";
    }

    /** The file with one value changed and all else kept. An empty value removes its line. */
    public ConnectionFile with(String key, String value) {
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        for (Line line : lines()) {
            if (line.key().equals(key) && value.isEmpty()) {
                int next = line.end() + (text.startsWith(lineEnd, line.end()) ? lineEnd.length() : 0);
                return new ConnectionFile(text.substring(0, line.start()) + text.substring(next));
            }
            if (line.key().equals(key)) {
                String after = text.substring(line.valueEnd());
                return new ConnectionFile(text.substring(0, line.valueStart())
                        + quoted(value)
                        + (after.startsWith("#") ? " " : "")
                        + after);
            }
        }
        String before = text.isEmpty() || text.endsWith("\n") ? text : text + lineEnd;
        return value.isEmpty() ? this : new ConnectionFile(before + key + ": " + quoted(value) + lineEnd);
    }

    private static String quoted(String value) {
        boolean isPlain = value.equals(value.strip())
                && value.indexOf('#') < 0
                && !value.startsWith("\"")
                && !value.startsWith("'");
        return isPlain ? value : '"' + value.replace("\"", "\"\"") + '"';
    }

    private static String unquoted(String value) {
        boolean isQuoted = value.length() > 1
                && (value.charAt(0) == '"' || value.charAt(0) == '\'')
                && value.charAt(value.length() - 1) == value.charAt(0);
        String quote = isQuoted ? value.substring(0, 1) : "";
        return isQuoted ? value.substring(1, value.length() - 1).replace(quote + quote, quote) : value;
    }
}
