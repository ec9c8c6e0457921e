package headwater.project.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import headwater.components.manyfiles.FilesWriter;
import headwater.components.values.Column;
import headwater.dml.type.Days;
import headwater.dml.type.MomentType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.value.MomentRegister;
import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.CheckedParameter;
import headwater.graph.check.Checker;
import headwater.graph.component.Kind;
import headwater.graph.component.Port;
import headwater.graph.json.Json;
import headwater.graph.model.Graph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import headwater.project.testing.GraphTest.Expectation;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.tracking.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a test of a graph as it runs today: the first records of its inputs, and what it makes of them. */
public final class TestRecorder {

    public static final int USUAL_RECORDS = 2000;
    public static final int MOST_RECORDS = TestRun.MOST_RECORDS;
    public static final int MOST_MEGABYTES = 4;

    /** Digits suit a parameter of most types. Like any secret they are starred out of records, so they must be rare. */
    private static final String FOR_A_SECRET = "730194628551";

    /** Ends a message, and would change with any edit above it. */
    private static final String PLACE_IN_DML = " \\([^()]*\\d+:\\d+\\)$";

    private final Tester tester;
    private final Sandbox sandbox;

    /**
     * How much is taken.
     *
     * @param records the most from each partition of each input
     * @param mayReachOutside whether programs may be run and databases queried for their records
     */
    public record Limits(int records, boolean mayReachOutside) {}

    /** A test's text, and what the user should know about it. */
    public record Recording(String text, List<String> remarks) {}

    public TestRecorder(Tester tester) {
        this.tester = tester;
        sandbox = tester.sandbox();
    }

    /** Writes nothing outside a scratch folder. Throws {@link UnusableTest}. */
    public Recording record(Path file, Arguments arguments, Limits limits) throws IOException {
        Graph graph = TestRun.open(file);
        Checker checker = new Checker(tester.catalog(), sandbox);
        CheckResult checked = TestRun.requireRunnable(checker.check(graph, arguments));
        ResolvedGraph resolved = checked.resolved().orElseThrow();
        InputSampler sampler = new InputSampler(checker, checked, arguments, limits);
        try {
            GraphTest blank = new GraphTest(
                    "Saved from a run of " + file.getFileName(),
                    sandbox.relative(file),
                    arguments.parameterSet() == null ? null : sandbox.relative(arguments.parameterSet()),
                    parameters(checked, arguments, resolved.masker()),
                    sampler.take(),
                    Map.of(),
                    outputs(checked),
                    Map.of(),
                    null);
            List<String> remarks = new ArrayList<>(sampler.remarks);
            String text = TestText.of(withResults(blank, remarks));
            requireSmall(text.length());
            requireNoSecret(text.replace('"' + FOR_A_SECRET + '"', ""), resolved.masker());
            return new Recording(
                    text, remarks.stream().map(resolved.masker()::mask).toList());
        } catch (JobFailure unreadable) {
            throw new UnusableTest(resolved.masker().mask(unreadable.cause().reason()));
        }
    }

    static void requireSmall(long characters) {
        if (characters > (long) MOST_MEGABYTES << 20) {
            throw new UnusableTest("the test would be larger than " + MOST_MEGABYTES + " MB; take fewer records");
        }
    }

    static void requireNoSecret(String text, Masker masker) {
        if (!masker.mask(text).equals(text)) {
            throw new UnusableTest(
                    "the records hold the value of a secret parameter or a password, which a test must not keep");
        }
    }

    /** A second run shows which fields are random. */
    private GraphTest withResults(GraphTest blank, List<String> remarks) throws IOException {
        Map<String, Expectation> expected = new LinkedHashMap<>();
        try (TestRun run = new TestRun(blank, sandbox, Arguments.NONE);
                TestRun again = new TestRun(blank, sandbox, Arguments.NONE)) {
            Failure failure = tester.finish(run);
            failure = failure == null ? tester.finish(again) : failure;
            if (failure != null) {
                String says = run.shown(again.shown(failure.message()))
                        .lines()
                        .findFirst()
                        .orElse("")
                        .replaceFirst(PLACE_IN_DML, "");
                remarks.add("the job fails on these records, so the test expects that: " + says);
                return blank.expecting(
                        Map.of(), new GraphTest.ExpectedFailure(requireNonNullElse(failure.component(), ""), says));
            }
            for (Map.Entry<String, Expectation> output : blank.expected().entrySet()) {
                String name = output.getKey();
                List<Json> records = run.recordsAt(name);
                List<String> ignored = unrepeatable(records, again.recordsAt(name), run.formatAt(name));
                if (!ignored.isEmpty()) {
                    remarks.add(name + ": ignoring " + String.join(", ", ignored)
                            + ", which may follow the clock or chance");
                }
                expected.put(
                        name,
                        new Expectation(
                                without(ignored, records), output.getValue().isOrdered(), ignored, List.of()));
            }
        }
        if (expected.isEmpty()) {
            throw new UnusableTest("the graph has no output whose records a test could expect");
        }
        return blank.expecting(expected, null);
    }

    private static List<Json> without(List<String> fields, List<Json> records) {
        return records.stream()
                .map(record -> {
                    if (!(record instanceof Json.Members object)) {
                        return record;
                    }
                    Map<String, Json> kept = new LinkedHashMap<>(object.members());
                    fields.forEach(kept::remove);
                    return new Json.Members(kept);
                })
                .toList();
    }

    /** The fields whose values differ between two runs, and the dates that are today's. */
    private static List<String> unrepeatable(List<Json> first, List<Json> second, Type format) {
        Map<String, List<String>> values = valuesByField(first);
        Map<String, List<String>> others = valuesByField(second);
        Set<String> fields = new LinkedHashSet<>(values.keySet());
        fields.removeIf(field -> requireNonNull(values.get(field)).equals(others.get(field)));
        for (Column column : Column.of(format)) {
            if (column.field().type() instanceof MomentType moment
                    && values.getOrDefault(column.name(), List.of()).stream().anyMatch(text -> isToday(text, moment))) {
                fields.add(column.name());
            }
        }
        return List.copyOf(fields);
    }

    private static Map<String, List<String>> valuesByField(List<Json> records) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (Json record : records) {
            RecordView.cells(record)
                    .forEach((path, cell) -> values.computeIfAbsent(
                                    Comparison.withoutIndexes(path), field -> new ArrayList<>())
                            .add(cell.meaning()));
        }
        values.values().forEach(Collections::sort);
        return values;
    }

    private static boolean isToday(String quoted, MomentType type) {
        byte[] text = quoted.replace("\"", "").getBytes(UTF_8);
        MomentRegister moment = new MomentRegister(type.format());
        moment.copyText(text, 0, text.length);
        return !type.format().lacksCentury()
                && moment.tryParse()
                && Stream.of(ZoneId.systemDefault(), ZoneOffset.UTC)
                        .anyMatch(zone -> LocalDate.now(zone).toEpochDay() + Days.UNIX_EPOCH == moment.day());
    }

    /** What the test cannot find for itself wherever it runs. A secret gets a made-up value. */
    private Map<String, String> parameters(CheckResult checked, Arguments arguments, Masker masker) {
        Map<String, String> values = new TreeMap<>(arguments.values());
        checked.graph().parameters().forEach((name, declared) -> {
            String inherited = sandbox.environment().get(name);
            if (declared.secret()) {
                values.put(name, FOR_A_SECRET);
            } else if (inherited != null
                    && inherited.equals(checked.parameters().get(name))) {
                values.putIfAbsent(name, inherited);
            }
        });
        // A password that only a connection file uses has no part in a test.
        values.values()
                .removeIf(value ->
                        !value.equals(FOR_A_SECRET) && !masker.mask(value).equals(value));
        return values;
    }

    /** Every port through which records leave the graph, but for logs, with no records yet. */
    private static Map<String, Expectation> outputs(CheckResult checked) {
        ResolvedGraph graph = checked.resolved().orElseThrow();
        Map<String, Expectation> outputs = new TreeMap<>();
        Set<String> unordered = new HashSet<>();
        for (ResolvedComponent<?> component : graph.components()) {
            List<ResolvedFlow> feeds = graph.flows().stream()
                    .filter(flow -> flow.to().component().equals(component.label()))
                    .toList();
            if (mayReorder(component, feeds, checked)
                    || feeds.stream()
                            .anyMatch(flow -> unordered.contains(flow.from().component()))) {
                unordered.add(component.label());
            }
            boolean isExit = component.shape().declaration().isDataset()
                    || component.settings() instanceof FilesWriter.Settings
                    || Reach.of(component) != Reach.INSIDE;
            for (ResolvedFlow flow : isExit ? feeds : List.<ResolvedFlow>of()) {
                if (!(flow.format() instanceof RecordType record
                        && record.names().containsAll(List.of("node", "timestamp", "event_type")))) {
                    outputs.put(
                            flow.to().port().equals("write")
                                    ? component.label()
                                    : flow.to().toString(),
                            new Expectation(List.of(), !unordered.contains(component.label()), List.of(), List.of()));
                }
            }
        }
        return outputs;
    }

    /** Whether nothing promises the order in which records leave it. */
    private static boolean mayReorder(ResolvedComponent<?> component, List<ResolvedFlow> feeds, CheckResult checked) {
        CheckedComponent box = requireNonNull(checked.components().get(component.label()));
        boolean mixes = box.ports().stream()
                .anyMatch(port -> port.declared().flows() == Port.Flows.SEVERAL
                        && feeds.stream()
                                        .filter(flow -> flow.to().port().equals(port.name()))
                                        .count()
                                > 1);
        boolean isHashed = List.of("rollup", "aggregate", "scan-with-rollup")
                        .contains(component.shape().declaration().type())
                && box.parameter("sorted-input")
                        .map(CheckedParameter::resolved)
                        .filter(Kind.Flag::isTrue)
                        .isEmpty();
        return mixes
                || isHashed
                || !component.layout().isSerial()
                || component.shape().declaration().type().equals("partition-with-load-balance");
    }
}
