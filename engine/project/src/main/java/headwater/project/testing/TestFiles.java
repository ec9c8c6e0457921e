package headwater.project.testing;

import static java.util.Objects.requireNonNull;

import headwater.graph.file.TextFiles;
import headwater.graph.file.Values;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonReader;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import headwater.project.testing.GraphTest.Expectation;
import headwater.project.testing.GraphTest.ExpectedFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds and reads test files. */
public final class TestFiles {

    public static final String FOLDER = "test";
    public static final String EXTENSION = ".test";

    private static final List<String> KEYS = List.of(
            "format",
            "description",
            "graph",
            "pset",
            "parameters",
            "inputs",
            "files",
            "expect",
            "expect-files",
            "failure");

    private final JsonReader reader;

    private TestFiles(JsonReader reader) {
        this.reader = reader;
    }

    /** The tests at or below a folder, in name order; none if there is no such folder. */
    public static List<Path> in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Path real = folder.toRealPath();
        try (Stream<Path> files = Files.walk(real)) {
            return files.filter(file -> file.toString().endsWith(EXTENSION) && Files.isRegularFile(file))
                    .map(file -> folder.resolve(real.relativize(file)))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException unreadable) {
            throw new IOException(unreadable.getMessage(), unreadable);
        }
    }

    /** Whether a test is one of a graph's. One that cannot be read may be, and must not go unnoticed. */
    public static boolean mayBeOf(Path test, Path graph, Sandbox sandbox) {
        try {
            return sandbox.resolve(read(test).graph()).normalize().equals(graph.normalize());
        } catch (InvalidFileException | InvalidPathException unreadable) {
            return true;
        }
    }

    /** Throws if a text, which need not be saved, is no test. */
    public static void check(Path file, String text) throws InvalidFileException {
        new TestFiles(new JsonReader(new JsonDocument(file, text))).test();
    }

    static GraphTest read(Path file) throws InvalidFileException {
        return new TestFiles(TextFiles.readJson(file)).test();
    }

    private GraphTest test() throws InvalidFileException {
        Map<String, Json> top = reader.top("a test", KEYS);
        Json whole = requireNonNull(top.get("format"));
        if (!top.containsKey("graph")) {
            throw reader.invalid(whole, "a test needs \"graph\", such as \"mp/daily.mp\"");
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Map.Entry<String, Value> given :
                Values.readAll(reader, top, "parameters").entrySet()) {
            if (given.getValue() instanceof Value.File || given.getValue() instanceof Value.Paths) {
                throw reader.invalid(
                        requireNonNull(top.get("parameters")),
                        given.getKey() + " must be given as -p would give it: as text");
            }
            parameters.put(given.getKey(), given.getValue().text());
        }
        Map<String, List<List<Json>>> inputs = new LinkedHashMap<>();
        for (Map.Entry<String, Json> input : reader.membersAt(top, "inputs").entrySet()) {
            inputs.put(input.getKey(), partitions(input.getValue()));
        }
        Map<String, Expectation> expected = new LinkedHashMap<>();
        for (Map.Entry<String, Json> output : reader.membersAt(top, "expect").entrySet()) {
            expected.put(output.getKey(), expectation(output.getValue()));
        }
        Map<String, List<String>> expectedFiles = files(top, "expect-files");
        Json failure = top.get("failure");
        if ((failure == null) == (expected.isEmpty() && expectedFiles.isEmpty())) {
            throw failure == null
                    ? reader.invalid(whole, "the test expects nothing; give it \"expect\" or \"failure\"")
                    : reader.invalid(
                            failure, "a job that fails leaves no output, so expect either records or a failure");
        }
        return new GraphTest(
                textAt(top, "description"),
                textAt(top, "graph"),
                top.containsKey("pset") ? textAt(top, "pset") : null,
                parameters,
                inputs,
                files(top, "files"),
                expected,
                expectedFiles,
                failure == null ? null : failure(failure));
    }

    private List<List<Json>> partitions(Json input) throws InvalidFileException {
        if (input instanceof Json.Items records) {
            return List.of(records.items());
        }
        String what = "an input that is no array of records";
        Map<String, Json> members = reader.members(input, what, List.of("partitions"));
        reader.required(input, what, "partitions");
        List<List<Json>> partitions = new ArrayList<>();
        for (Json partition : reader.itemsAt(members, "partitions")) {
            partitions.add(reader.itemsAt(Map.of("each partition", partition), "each partition"));
        }
        return partitions;
    }

    private Expectation expectation(Json output) throws InvalidFileException {
        if (output instanceof Json.Items records) {
            return new Expectation(records.items(), true, List.of(), List.of());
        }
        String what = "an expectation that is no array of records";
        Map<String, Json> members = reader.members(output, what, List.of("order", "ignore", "only", "records"));
        reader.required(output, what, "records");
        String order = textAt(members, "order");
        if (!List.of("", "any", "exact").contains(order)) {
            throw reader.invalid(requireNonNull(members.get("order")), "\"order\" must be \"exact\" or \"any\"");
        }
        return new Expectation(
                reader.itemsAt(members, "records"),
                !order.equals("any"),
                reader.texts(reader.itemsAt(members, "ignore"), "each field to ignore"),
                reader.texts(reader.itemsAt(members, "only"), "each field to compare"));
    }

    private ExpectedFailure failure(Json failure) throws InvalidFileException {
        Map<String, Json> members = reader.members(failure, "\"failure\"", List.of("component", "says"));
        if (textAt(members, "says").isBlank()) {
            throw reader.invalid(
                    failure, "\"failure\" needs \"says\", a part of the message, so that not any failure will do");
        }
        return new ExpectedFailure(textAt(members, "component"), textAt(members, "says"));
    }

    private Map<String, List<String>> files(Map<String, Json> top, String key) throws InvalidFileException {
        Map<String, Json> members = reader.membersAt(top, key);
        Map<String, List<String>> files = new LinkedHashMap<>();
        for (String path : members.keySet()) {
            files.put(path, reader.texts(reader.itemsAt(members, path), "each line"));
        }
        return files;
    }

    private String textAt(Map<String, Json> members, String key) throws InvalidFileException {
        Json value = members.get(key);
        return value == null ? "" : reader.text(value, '"' + key + '"');
    }
}
