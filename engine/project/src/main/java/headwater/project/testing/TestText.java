package headwater.project.testing;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import headwater.graph.json.Json;
import headwater.graph.json.JsonReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes a recorded test with a record on each line, so that a change to one is a change to one line. */
final class TestText {

    private static final String STEP = "  ";

    private TestText() {}

    static String of(GraphTest test) {
        List<String> top = new ArrayList<>();
        top.add(member("format", Integer.toString(JsonReader.FORMAT)));
        top.add(member("description", quoted(test.description())));
        top.add(member("graph", quoted(test.graph())));
        if (test.parameterSet() != null) {
            top.add(member("pset", quoted(test.parameterSet())));
        }
        addAll(top, "parameters", test.parameters(), TestText::quoted);
        addAll(top, "inputs", test.inputs(), TestText::input);
        addAll(top, "expect", test.expected(), TestText::expectation);
        GraphTest.ExpectedFailure failure = test.failure();
        if (failure != null) {
            top.add(member(
                    "failure",
                    block(
                            "{",
                            List.of(
                                    member("component", quoted(failure.component())),
                                    member("says", quoted(failure.says()))),
                            "}")));
        }
        return block("{", top, "}") + "\n";
    }

    static String line(Json value) {
        if (value instanceof Json.Members object) {
            StringJoiner members = new StringJoiner(", ", "{", "}");
            object.members().forEach((name, inner) -> members.add(member(name, line(inner))));
            return members.toString();
        }
        if (value instanceof Json.Items array) {
            return array.items().stream().map(TestText::line).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Json.Numeral number) {
            return number.digits();
        }
        if (value instanceof Json.Flag flag) {
            return Boolean.toString(flag.value());
        }
        return value instanceof Json.Text text ? quoted(text.text()) : "null";
    }

    private static String input(List<List<Json>> partitions) {
        return partitions.size() == 1
                ? records(partitions.get(0))
                : "{"
                        + member(
                                "partitions",
                                block(
                                        "[",
                                        partitions.stream()
                                                .map(TestText::records)
                                                .toList(),
                                        "]")) + "}";
    }

    private static String expectation(GraphTest.Expectation expected) {
        List<String> members = new ArrayList<>();
        if (!expected.isOrdered()) {
            members.add(member("order", quoted("any")));
        }
        if (!expected.ignored().isEmpty()) {
            members.add(member(
                    "ignore",
                    line(new Json.Items(expected.ignored().stream()
                            .<Json>map(Json.Text::new)
                            .toList()))));
        }
        members.add(member("records", records(expected.records())));
        return members.size() == 1 ? records(expected.records()) : block("{", members, "}");
    }

    private static String records(List<Json> records) {
        return block("[", records.stream().map(TestText::line).toList(), "]");
    }

    private static <T> void addAll(List<String> top, String key, Map<String, T> values, Function<T, String> text) {
        List<String> members = new ArrayList<>();
        values.forEach((name, value) -> members.add(member(name, text.apply(value))));
        if (!members.isEmpty()) {
            top.add(member(key, block("{", members, "}")));
        }
    }

    private static String block(String opening, List<String> parts, String closing) {
        return parts.isEmpty()
                ? opening + closing
                : opening + ("\n" + String.join(",\n", parts)).replace("\n", "\n" + STEP) + "\n" + closing;
    }

    private static String member(String name, String value) {
        return quoted(name) + ": " + value;
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
