package headwater.graph.check;

import headwater.dml.text.Source;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.check.Problem.Severity;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.component.Shape.Slot;
import headwater.graph.component.SubgraphKind;
import headwater.graph.database.Database;
import headwater.graph.database.Dbms;
import headwater.graph.layout.Layout;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one component's own text says, whatever it is connected to. It is kept from check to check while unchanged. */
final class Box {
    final String label;
    final GraphComponent written;
    final Component<?> kind;
    final Shape shape;
    final Subject subject;
    final List<Problem> problems = new ArrayList<>();
    final List<CheckedParameter> parameters = new ArrayList<>();
    /** The final values, defaults included, by canonical name. */
    final Map<String, Source> values = new HashMap<>();
    /** The parameters that have no usable value, for a reason that is among the problems. */
    final Set<String> unusable = new HashSet<>();
    /** The formats set or fixed on its own ports; empty where one is invalid. */
    final Map<String, Optional<Type>> formats = new LinkedHashMap<>();

    /** The formats of ports that get no other. */
    final Map<String, Type> defaultFormats = new HashMap<>();

    /** The layout that it has whatever its neighbours have, if any. */
    @Nullable
    Layout layout;

    /** Whether it would have a layout of its own, but for a reason that is among the problems. */
    boolean hasFaultyLayout;

    /** What its .dbc file says, if it names a usable one. */
    @Nullable
    Database database;

    /** The parameters that were given as one path for each partition. */
    private final Set<String> spread = new HashSet<>();

    /** Whether its condition is false. Nothing else about it is then a problem. */
    final boolean isDisabled;

    /** The phase that it names, which in a subgraph counts from that of the box. */
    final @Nullable Integer phase;

    final Scope scope;

    Box(String label, Subject subject, GraphComponent written, Component<?> kind, Memory.Surroundings surroundings) {
        this.label = label;
        this.written = written;
        this.kind = kind;
        this.subject = subject;
        scope = surroundings.scope();
        Value count = written.parameters().get(Declaration.COUNT);
        // A faulty count is reported below, with the other parameters.
        shape = Shape.of(
                kind.declaration(),
                count == null ? null : subject.attempt(scope, new ArrayList<>(), () -> scope.text(count)));
        Map<String, Value> given = byCanonicalName(written.parameters(), false);
        for (Slot<Parameter> slot : shape.parameters().values()) {
            readParameter(slot, given);
        }
        readFormats(byCanonicalName(written.formats(), true), surroundings.formats());
        readLayout();
        phase = readPhase();
        if (written.graph() != null && !(kind instanceof SubgraphKind)) {
            problems.add(subject.error("only a subgraph can hold a \"graph\""));
        }
        Source condition = values.get(Shape.CONDITION.name());
        isDisabled = condition != null
                && Boolean.FALSE.equals(subject.parameter(Shape.CONDITION.name())
                        .attempt(scope, problems, () -> scope.holds(condition)));
        if (isDisabled) {
            problems.removeIf(problem -> !Shape.INTERPRETATION.name().equals(problem.parameter()));
        }
    }

    /** Whether, if it is disabled, its main input passes straight to its main output. */
    boolean becomesFlow() {
        Source interpretation = values.get(Shape.INTERPRETATION.name());
        return interpretation != null && !interpretation.text().strip().equals(Shape.REMOVE_COMPLETELY);
    }

    /** Whether transforms can search it. */
    boolean isLookup() {
        return kind.isLookup()
                || (shape.declaration().isDataset() && (values.containsKey("key") || unusable.contains("key")));
    }

    /** Where the files that a parameter names are. */
    Urls.Location locate(String parameter, String urls) {
        Urls reader = new Urls(scope, subject.parameter(parameter));
        return spread.contains(parameter) ? reader.spread(urls) : reader.locate(urls);
    }

    /** Why a name is not one of this box's ports, or parameters. */
    String unknown(String name, boolean isPort) {
        String what = isPort ? "port" : "parameter";
        Declaration declaration = shape.declaration();

        Set<String> known = isPort ? shape.ports().keySet() : shape.parameters().keySet();
        String hint = Suggestions.hint(name, known);
        int stem = name.length();
        while (stem > 0 && Character.isDigit(name.charAt(stem - 1))) {
            stem--;
        }
        if (known.contains(name.substring(0, stem) + 0)) {
            hint = "; count is " + shape.count() + ", so the numbers go from 0 to " + (shape.count() - 1);
        } else if (hint.isEmpty()) {
            hint = known.isEmpty() ? "" : "; it has " + String.join(", ", known);
        }
        return declaration.title() + " has no " + what + " '" + name + "'" + hint;
    }

    private Map<String, Value> byCanonicalName(Map<String, Value> entries, boolean arePorts) {
        Map<String, Value> canonical = new HashMap<>();
        for (Map.Entry<String, Value> entry : entries.entrySet()) {
            String spelling = entry.getKey();
            Optional<? extends Slot<?>> slot = arePorts ? shape.port(spelling) : shape.parameter(spelling);
            String name = slot.isPresent() ? slot.get().name() : spelling;
            Subject about = arePorts ? subject.port(name) : subject.parameter(name);
            if (slot.isEmpty()) {
                problems.add(about.error(unknown(spelling, arePorts)));
            } else if (canonical.put(name, entry.getValue()) != null) {
                problems.add(about.error("it is given twice, with and without its number"));
            }
        }
        return canonical;
    }

    private void readParameter(Slot<Parameter> slot, Map<String, Value> given) {
        Parameter declared = slot.declared();
        String name = slot.name();
        Subject about = subject.parameter(name);
        Value value = given.get(name);
        Parameter.Condition condition = declared.condition();
        boolean applies = condition == null || holds(condition);
        boolean isOverlooked =
                condition != null && !applies && value != null && !given.containsKey(condition.parameter());
        if (condition != null && isOverlooked) {
            String message = "it has no effect unless " + condition.parameter() + " is " + condition.value();
            problems.add(about.problem(Severity.WARNING, message, null));
        }
        Source source = null;
        if (value != null) {
            // A value that does not apply is still expanded, so that the parameters in it count as used.
            source = about.attempt(
                    scope, applies ? problems : new ArrayList<>(), () -> expand(declared.kind(), value, about));
        }
        if (applies && value != null && source == null) {
            unusable.add(name);
        } else if (applies && source != null && !source.text().isBlank()) {
            values.put(name, source);
        } else if (declared.defaultValue() != null) {
            values.put(name, Source.of(declared.defaultValue()));
        } else if (applies && declared.isRequired()) {
            problems.add(about.toDo("it needs a value"));
            unusable.add(name);
        }
        Source resolved = values.get(name);
        String shown = resolved == null ? null : scope.masker().mask(resolved.text());
        parameters.add(new CheckedParameter(name, declared, slot.number(), value, shown, applies || isOverlooked));
    }

    private Source expand(Kind kind, Value value, Subject about) {
        if (kind.isDml()) {
            return scope.source(kind instanceof Kind.Transform ? Formats.asFileIfNamed(value) : value);
        }
        if (kind instanceof Kind.Command) {
            return Source.of(scope.command(value));
        }
        if (kind instanceof Kind.Sql) {
            return scope.sql(asFileIfNamed(value), database == null ? Dbms.JDBC : database.dbms());
        }
        if (kind instanceof Kind.Layout) {
            Layout named = new Urls(scope, about).layout(value);
            return Source.of(named == null ? "" : named.toString());
        }
        if (kind instanceof Kind.Path && value instanceof Value.Paths paths && !(this.kind instanceof SubgraphKind)) {
            spread.add(Objects.requireNonNull(about.parameter()));
            return Source.of(String.join("\n", new Urls(scope, about).expand(paths)));
        }
        String text = scope.text(value);
        // A value that a parameter left empty is a mistake, not a request for the default.
        String objection = value.text().isBlank() ? null : kind.objection(text);
        if (objection != null) {
            throw new CheckStopped(about.error(objection));
        }
        if (kind instanceof Kind.Connection && !text.isBlank()) {
            database = Databases.read(scope, scope.sandbox().resolve(text.strip()));
        }
        return Source.of(text);
    }

    /** One word that ends in .sql is no statement. */
    private static Value asFileIfNamed(Value value) {
        String text = value.text().strip();
        boolean isName = text.endsWith(".sql") && text.indexOf(' ') < 0 && text.indexOf('\n') < 0;
        return isName ? Value.file(text) : value;
    }

    private boolean holds(Parameter.Condition condition) {
        Source other = values.get(condition.parameter());
        Slot<Parameter> slot = shape.parameters().get(condition.parameter());
        if (other == null || slot == null) {
            return false;
        }
        boolean isFlag = slot.declared().kind() instanceof Kind.Flag;
        return condition
                .value()
                .equals(
                        isFlag
                                ? Boolean.toString(Kind.Flag.isTrue(other.text()))
                                : other.text().strip());
    }

    private void readFormats(Map<String, Value> given, Formats parser) {
        for (Slot<Port> slot : shape.ports().values()) {
            Subject about = subject.port(slot.name());
            String fixed = slot.declared().fixedFormat();
            Value value = given.get(slot.name());
            Type own = null;
            if (value != null && !value.text().isBlank()) {
                own = about.attempt(scope, problems, () -> parser.parse(value));
                formats.put(slot.name(), Optional.ofNullable(own));
            }
            if (fixed != null && slot.declared().isFormatDefault()) {
                Type fallback = about.attempt(scope, problems, () -> parser.parse(Value.of(fixed)));
                if (fallback != null) {
                    defaultFormats.put(slot.name(), fallback);
                }
            } else if (fixed != null) {
                Type required = about.attempt(scope, problems, () -> parser.parse(Value.of(fixed)));
                formats.put(slot.name(), Optional.ofNullable(required));
                if (own != null && required != null && !Types.same(own, required)) {
                    problems.add(about.error("its format is always " + fixed));
                }
            }
        }
    }

    private void readLayout() {
        Subject about = subject.parameter(Problem.LAYOUT);
        Value value = written.layout();
        int known = problems.size();
        Layout own = value == null ? null : about.attempt(scope, problems, () -> new Urls(scope, about).layout(value));
        hasFaultyLayout = problems.size() > known;
        Declaration declaration = shape.declaration();
        String reason = declaration.title() + " is always serial";
        layout = declaration.isSerial() ? Layout.SERIAL : own;
        if (declaration.hasUrl()) {
            layout = layoutOfUrl();
            hasFaultyLayout = layout == null;
            reason = "a dataset has the layout of its url, which is " + layout;
        }
        if (own != null && layout != null && own.partitions() != layout.partitions()) {
            problems.add(about.error("it cannot be " + own + ": " + reason));
        }
    }

    private @Nullable Layout layoutOfUrl() {
        Source url = values.get(Declaration.URL);
        if (url == null) {
            return unusable.contains(Declaration.URL) ? null : Layout.SERIAL;
        }
        Urls.Location location =
                subject.parameter(Declaration.URL).attempt(scope, problems, () -> locate(Declaration.URL, url.text()));
        if (location == null) {
            unusable.add(Declaration.URL);
            return null;
        }
        Subject about = subject.parameter(Declaration.URL);
        String doubt =
                about.attempt(scope, new ArrayList<>(), () -> new Urls(scope, about).doubtAbout(url.text(), location));
        if (doubt != null) {
            problems.add(about.problem(Severity.WARNING, doubt, null));
        }
        return location.layout();
    }

    private @Nullable Integer readPhase() {
        Value value = written.phase();
        if (value == null || value.text().isBlank()) {
            return null;
        }
        Subject about = subject.parameter(Problem.PHASE);
        return about.attempt(
                scope,
                problems,
                () -> Integer.valueOf(expand(Phases.NUMBER, value, about).text().strip()));
    }
}
