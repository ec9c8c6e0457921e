package headwater.project.importing.translation;

import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Shape;
import headwater.graph.component.SubgraphKind;
import headwater.graph.model.Value;
import headwater.project.importing.foreign.Given;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a foreign component's parameters into those of ours. */
final class Settings {

    private static final Map<String, String> OTHER_NAMES = Map.ofEntries(
            Map.entry("update-sql-file", "update-sql"),
            Map.entry("insert-sql-file", "insert-sql"),
            Map.entry("sql-file", "sql"),
            Map.entry("dbconfig-file", "config-file"),
            Map.entry("table-name", "table"),
            Map.entry("block-size", "blocksize"),
            Map.entry("command-line", "commandline"),
            Map.entry("mode", "protection"),
            Map.entry("max-memory", "max-core"),
            Map.entry("match-required", "record-match-required"),
            Map.entry("required", "record-match-required"));

    private static final Set<String> NEVER_ABORT_RAMPS = Set.of("-1", "-1.0", "99", "99.0");

    private final Part part;
    private final Shape shape;
    private final Report report;
    private final Map<String, Given> given;
    private final Map<String, Value> values = new TreeMap<>();

    private Settings(Part part, Shape shape, Report report) {
        this.part = part;
        this.shape = shape;
        this.report = report;
        given = new LinkedHashMap<>(part.parameters);
    }

    /** Only those that differ from our defaults. */
    static Map<String, Value> of(Part part, Shape shape, Report report) {
        return new Settings(part, shape, report).translate();
    }

    /** For a subgraph or a placeholder, whose other parameters are not ours to interpret. */
    static Map<String, Value> conditionOf(Part part, Report report) {
        Settings settings = new Settings(part, new Shape(SubgraphKind.EMPTY.declaration(), 1), report);
        settings.given.keySet().removeIf(name -> !name.startsWith("condition"));
        return settings.translate();
    }

    private Map<String, Value> translate() {
        readThreshold();
        readJoinType();
        readTable();
        readCondition();
        if (shape.parameter(Declaration.COUNT).isPresent()) {
            given.put(Declaration.COUNT, Given.own(Integer.toString(shape.count())));
        }
        given.forEach((name, value) -> {
            Shape.Slot<Parameter> slot = slotOf(name);
            if (slot != null) {
                // The memory that the library's template allows was chosen for other machines.
                if (value.isOwn() || !(slot.declared().kind() instanceof Kind.Size)) {
                    values.putIfAbsent(slot.name(), convert(slot, value));
                }
            } else if (value.isOwn()) {
                report.dropped(
                        part.path(),
                        "the parameter " + name + (Wording.isSecret(name) ? "" : " = " + Report.brief(value.text())));
            }
        });
        Map<String, Value> kept = new TreeMap<>();
        values.forEach((name, value) -> {
            Parameter declared = shape.parameter(name).orElseThrow().declared();
            if (applies(declared) && !value.text().equals(declared.defaultValue())) {
                kept.put(name, value);
            }
        });
        return kept;
    }

    private Shape.@Nullable Slot<Parameter> slotOf(String name) {
        int number = Wording.numberStart(name);
        String other = OTHER_NAMES.get(name.substring(0, number));
        return shape.parameter(name)
                .or(() -> other == null ? Optional.empty() : shape.parameter(other + name.substring(number)))
                .orElse(null);
    }

    private boolean applies(Parameter declared) {
        Parameter.Condition condition = declared.condition();
        if (condition == null) {
            return true;
        }
        Value other = values.get(condition.parameter());
        String text = other == null
                ? shape.parameter(condition.parameter())
                        .orElseThrow()
                        .declared()
                        .defaultValue()
                : other.text();
        return condition.value().equals(text) || (text != null && text.contains("$"));
    }

    private Value convert(Shape.Slot<Parameter> slot, Given value) {
        Kind kind = slot.declared().kind();
        String text = value.text();
        if (kind instanceof Kind.Choice choice && !text.isEmpty()) {
            if (value.parameter() != null) {
                report.different(
                        part.path(),
                        slot.name() + " followed the parameter " + value.parameter()
                                + ", and now has the value of its default");
            }
            return Value.of(option(choice.values(), text));
        }
        if (value.parameter() != null || value.value() instanceof Value.File) {
            return value.linked();
        }
        if (kind instanceof Kind.Flag) {
            String lower = text.toLowerCase(Locale.ROOT);
            boolean isFalse = List.of("false", "0", "no").contains(lower) || lower.startsWith("in memory");
            boolean isTrue = List.of("true", "1", "yes").contains(lower) || lower.matches("inputs? must be sorted.*");
            return isFalse || isTrue ? Value.of(isTrue) : Value.of(text);
        }
        if (kind instanceof Kind.WholeNumber && kind.objection(text) == null) {
            return Value.of(Long.parseLong(text));
        }
        return kind instanceof Kind.Command
                ? part.home.withoutPasswords(Value.of(Wording.forShell(text)), part.path(), report)
                : Value.of(text);
    }

    /** Choices are stored as they are shown. One that is not recognised is left for the checker to point out. */
    private static String option(List<String> options, String shown) {
        String text = Wording.hyphenated(shown);
        if (options.contains("key-specifier") && !text.contains("$")) {
            return text.equals("false") || text.equals("0") || text.contains("change")
                    ? "key-change-function"
                    : "key-specifier";
        }
        String first = text.split("[^a-z]", -1)[0];
        return options.stream()
                .filter(option -> (option + "-").startsWith(first + "-"))
                .findFirst()
                .orElse(shown);
    }

    /** Where only a limit and a ramp are given, they say which threshold is meant. */
    private void readThreshold() {
        if (shape.parameter("reject-threshold").isPresent() && !given.containsKey("reject-threshold")) {
            String ramp = textOf("ramp");
            boolean isStrict = (textOf("limit") + ramp).matches("[0.]*");
            given.put(
                    "reject-threshold",
                    Given.own(NEVER_ABORT_RAMPS.contains(ramp) ? "never" : isStrict ? "abort" : "use"));
        }
    }

    /** The older family of parameters stores the opposite of the newer. */
    private void readJoinType() {
        Given family = given.remove("parameter-interface");
        for (int input = 0; input < shape.count(); input++) {
            Given legacy = given.remove("record-required" + input);
            String current = "record-match-required" + input;
            Given newer = given.get(current);
            boolean counts = family == null
                    ? newer == null || (legacy != null && legacy.isOwn() && !newer.isOwn())
                    : family.text().toLowerCase(Locale.ROOT).startsWith("legacy");
            if (legacy != null && counts) {
                String text = legacy.linked().text().strip();
                given.put(
                        current,
                        Given.own(
                                text.contains("$")
                                        ? "$[ !(" + text + ") ]"
                                        : Boolean.toString(!Kind.Flag.isTrue(text))));
            }
        }
    }

    private void readTable() {
        Given kind = given.remove("table-spec-kind");
        Given table = given.remove("table-spec");
        if (table != null) {
            String name = kind == null ? "table" : option(List.of("table", "select", "insert"), kind.text());
            given.keySet().removeAll(List.of("table", "select", "insert"));
            given.put(name, table);
        }
    }

    private void readCondition() {
        boolean hasCondition =
                !List.of("", "1", "true").contains(textOf("condition").toLowerCase(Locale.ROOT))
                        || Optional.ofNullable(given.get("condition"))
                                .map(Given::parameter)
                                .isPresent();
        for (String name : List.of("condition-input-port", "condition-output-port")) {
            Given port = given.remove(name);
            if (hasCondition && port != null && !port.text().matches("(in|out)0?")) {
                report.different(
                        part.path(),
                        "when its condition is false, its first input is joined to its first output; the original used "
                                + Report.brief(port.text()));
            }
        }
        if (!hasCondition) {
            given.keySet().removeAll(List.of("condition", "condition-interpretation"));
        }
    }

    private String textOf(String name) {
        Given value = given.get(name);
        return value == null ? "" : value.text();
    }
}
