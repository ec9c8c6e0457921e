package headwater.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.cli.command.Console;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Plays a case in this process, in a folder of its own. A case is a line of description and then sections:
 *
 * <pre>
 * --- file PATH              writes the text that follows
 * --- bytes PATH             the same with escapes, and with no final line end
 * --- remove PATH
 * --- input                  is the next command's standard input
 * --- run [STATUS]           runs one gde command, in which single quotes group words
 * --- says                   each line occurs in its output or messages, in any case
 * --- prints                 is its standard output
 * --- want PATH [any-order]  is the file's text
 * --- holds FOLDER           names everything in the folder
 * --- finish PATH            is the last event's status, and then each flow's count
 * </pre>
 */
final class Session {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
    private static final Pattern HEX_ESCAPE = Pattern.compile("\\\\x(..)");

    private final Path folder;
    private InputStream input = InputStream.nullInputStream();
    String out = "";
    String err = "";

    Session(Path folder) {
        this.folder = folder;
    }

    static Path resource(String name) throws Exception {
        return Path.of(Session.class.getResource("/" + name).toURI());
    }

    Session play(Path file) throws IOException {
        for (String section : Files.readString(file)
                .lines()
                .skip(1)
                .map(line -> line + "\n")
                .collect(Collectors.joining())
                .split("(?m)^--- ", -1)) {
            int lineEnd = section.indexOf('\n');
            if (lineEnd >= 0) {
                perform(List.of(section.substring(0, lineEnd).split(" ")), section.substring(lineEnd + 1));
            }
        }
        return this;
    }

    void run(int status, String command) {
        List<String> words = WORD.matcher(command)
                .results()
                .skip(1)
                .map(word -> word.group(word.group(1) == null ? 0 : 1))
                .toList();
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Console console = new Console(
                input,
                new PrintStream(results, true, UTF_8),
                new PrintStream(messages, true, UTF_8),
                folder,
                Map.of(),
                false);
        int actual = new Main(console).run(words);
        input = InputStream.nullInputStream();
        out = results.toString(UTF_8);
        err = messages.toString(UTF_8);
        assertThat(actual).as("%s: %s%s", command, out, err).isEqualTo(status);
    }

    static RunEvent lastEvent(String events) throws IOException {
        return EventReader.parse(
                        events.lines().reduce((first, second) -> second).orElseThrow())
                .orElseThrow();
    }

    private void perform(List<String> heading, String text) throws IOException {
        Path path = folder.resolve(heading.size() > 1 ? heading.get(1) : "");
        List<String> lines = text.lines().toList();
        switch (heading.get(0)) {
            case "file" -> write(path, text.getBytes(UTF_8));
            case "bytes" -> write(path, unescaped(text.stripTrailing()));
            case "remove" -> Files.delete(path);
            case "input" -> input = new ByteArrayInputStream(text.getBytes(UTF_8));
            case "run" -> run(heading.size() > 1 ? Integer.parseInt(heading.get(1)) : 0, text);
            case "says" -> lines.forEach(line -> assertThat(out + err).containsIgnoringCase(line));
            case "prints" -> assertThat(out).isEqualTo(text);
            case "want" -> {
                if (heading.contains("any-order")) {
                    assertThat(Files.readAllLines(path)).containsExactlyInAnyOrderElementsOf(lines);
                } else {
                    assertThat(Files.readString(path)).as("%s", heading.get(1)).isEqualTo(text);
                }
            }
            case "holds" -> assertThat(path.toFile().list()).containsExactlyInAnyOrderElementsOf(lines);
            case "finish" -> {
                RunEvent event = lastEvent(Files.readString(path));
                assertThat(event.status().name()).isEqualTo(lines.get(0));
                assertThat(event.flows().stream().map(flow -> flow.from() + "=" + flow.records()))
                        .containsExactlyElementsOf(lines.subList(1, lines.size()));
            }
            default -> throw new IllegalArgumentException("unknown section " + heading);
        }
    }

    private static byte[] unescaped(String text) {
        return HEX_ESCAPE
                .matcher(text.replace("\\r", "\r").replace("\\n", "\n"))
                .replaceAll(escape ->
                        Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(escape.group(1)))))
                .getBytes(ISO_8859_1);
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }
}
