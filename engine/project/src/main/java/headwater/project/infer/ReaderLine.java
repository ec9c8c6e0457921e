package headwater.project.infer;

import headwater.dml.Dml;
import headwater.dml.host.Host;
import headwater.dml.text.Source;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comment that starts an inferred format, and gives the settings of Read CSV. */
public final class ReaderLine {
    private static final String START = "// Read with read-csv";
    private static final Pattern SETTING = Pattern.compile("([\\w-]++)=(\"(?:[^\"\\\\]|\\\\.){0,100}+\"|[^\\s\"]++)");

    private ReaderLine() {}

    /** Empty if the format does not start with such a line. Throws what DML does of a faulty literal. */
    public static Optional<Map<String, String>> settingsIn(String format) {
        String line = format.lines().findFirst().orElse("").strip();
        if (!line.startsWith(START)) {
            return Optional.empty();
        }
        Map<String, String> settings = new LinkedHashMap<>();
        for (Matcher setting = SETTING.matcher(line); setting.find(); ) {
            String value = setting.group(2);
            settings.put(
                    setting.group(1),
                    value.startsWith("\"")
                            ? new Dml(Host.NONE).evaluate(Source.of(value)).text()
                            : value);
        }
        return Optional.of(settings);
    }

    static String of(Map<String, String> settings) {
        StringJoiner line = new StringJoiner(" ", START + ": ", "\n").setEmptyValue(START + ".\n");
        settings.forEach(
                (name, value) -> line.add(name + "=" + (value.matches("[\\w-]+") ? value : FormatWriter.quote(value))));
        return line.toString();
    }
}
