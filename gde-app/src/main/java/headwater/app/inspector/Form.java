package headwater.app.inspector;

import headwater.app.check.BoxKey;
import headwater.app.check.Findings;
import headwater.app.check.PortFormat;
import headwater.app.check.Setting;
import headwater.app.document.GraphDocument;
import headwater.app.document.Skeletons;
import headwater.app.theme.Figures;
import headwater.graph.check.CheckedComponent;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The inspector's contents for one component. */
record Form(
        String label,
        Declaration declaration,
        List<FormField> parameters,
        List<FormField> ports,
        List<FormField> layout,
        List<FormField> condition) {
    static Form of(GraphDocument document, String label) {
        Shape shape = document.shape(label);
        GraphComponent component = document.graph().component(label);
        List<FormField> parameters = new ArrayList<>();
        if (component.type().equals(Subgraph.TYPE)) {
            boxKey(document, label, BoxKey.GRAPH).ifPresent(parameters::add);
        }
        shape.parameters().values().stream()
                .filter(slot -> !isAboutCondition(slot))
                .filter(slot ->
                        document.findings().get().isShown(Setting.parameter(label, slot.name()), slot.declared()))
                .forEach(slot -> parameters.add(parameter(document, label, slot)));
        List<FormField> layout = Stream.of(BoxKey.LAYOUT, BoxKey.PHASE)
                .flatMap(key -> boxKey(document, label, key).stream())
                .toList();
        List<FormField> condition = shape.parameters().values().stream()
                .filter(Form::isAboutCondition)
                .filter(slot -> slot.declared().equals(Shape.CONDITION)
                        || component.parameters().containsKey(Shape.CONDITION.name())
                        || component.parameters().containsKey(slot.name()))
                .map(slot -> parameter(document, label, slot))
                .toList();
        component.parameters().keySet().stream()
                .filter(name -> shape.parameter(name).isEmpty())
                .forEach(name -> parameters.add(stray(document, Setting.parameter(label, name))));
        List<FormField> ports = new ArrayList<>();
        shape.ports().values().stream()
                .filter(slot -> hasFormatToChoose(document, label, slot))
                .forEach(slot -> ports.add(port(document, label, slot)));
        component.formats().keySet().stream()
                .filter(name -> shape.port(name).isEmpty())
                .forEach(name -> ports.add(stray(document, Setting.format(label, name))));
        return new Form(label, shape.declaration(), parameters, ports, layout, condition);
    }

    Stream<FormField> fields() {
        return Stream.of(parameters, ports, layout, condition).flatMap(List::stream);
    }

    private static boolean isAboutCondition(Shape.Slot<Parameter> slot) {
        return slot.name().equals(Shape.CONDITION.name()) || slot.name().equals(Shape.INTERPRETATION.name());
    }

    /** While it is not set, it shows what the checker has worked out. A layout that cannot be chosen is not offered. */
    private static Optional<FormField> boxKey(GraphDocument document, String label, BoxKey key) {
        Parameter parameter = key.parameter();
        Setting setting = Setting.parameter(label, parameter.name());
        GraphComponent component = document.graph().component(label);
        Shape shape = document.shape(label);
        Value value = document.valueOf(setting);
        boolean isFixed = key == BoxKey.LAYOUT
                && (shape.declaration().hasUrl() || shape.declaration().isSerial());
        if (BoxKey.of(setting, shape, component).isEmpty() || (isFixed && value == null)) {
            return Optional.empty();
        }
        Findings findings = document.findings().get();
        Optional<CheckedComponent> checked = findings.component(label);
        String outcome = switch (key) {
            case GRAPH ->
                component.graph() instanceof Subgraph.Embedded embedded
                        ? "Embedded, with "
                                + Figures.count(embedded.graph().components().size(), "component")
                        : "";
            case LAYOUT ->
                checked.map(CheckedComponent::layout)
                        .map(layout -> layout.isSerial() ? "serial" : Integer.toString(layout.partitions()))
                        .orElse("");
            case PHASE -> checked.map(known -> Integer.toString(known.phase())).orElse("0");
        };
        boolean isPlain =
                value == null || value instanceof Value.Numeral || value.text().equals(outcome);
        return Optional.of(new FormField(
                setting,
                parameter.kind(),
                parameter.help(),
                value,
                outcome,
                isPlain ? "" : outcome,
                List.of(),
                false,
                false,
                key == BoxKey.GRAPH,
                findings.of(setting)));
    }

    private static FormField parameter(GraphDocument document, String label, Shape.Slot<Parameter> slot) {
        Shape shape = document.shape(label);
        Findings findings = document.findings().get();
        Setting setting = Setting.parameter(label, slot.name());
        Kind kind = slot.declared().kind();
        Value value = document.valueOf(setting);
        String fallback = kind instanceof Kind.Transform transform
                ? transform.skeleton().text(shape.count())
                : Objects.requireNonNullElse(slot.declared().defaultValue(), "");
        String port = kind instanceof Kind.Key key
                ? key.port()
                : kind instanceof Kind.Expression expression ? expression.port() : null;
        List<String> fieldNames = Optional.ofNullable(port)
                .flatMap(name -> findings.format(
                        new Endpoint(label, shape.portFor(name, slot.number()).name())))
                .map(PortFormat::fieldPaths)
                .orElse(List.of());
        Optional<String> resolved = resolved(document, setting);
        String note = resolved.orElse("");
        if (kind instanceof Kind.Size) {
            OptionalLong bytes = Kind.Size.bytes(resolved.orElse(value == null ? fallback : value.text()));
            note = bytes.isPresent() ? Figures.bytes(bytes.getAsLong()) : note;
        } else if (kind instanceof Kind.Path || kind instanceof Kind.Connection) {
            Path root = document.file().sandbox().root();
            note = note.replace(root + root.getFileSystem().getSeparator(), "");
        }
        return new FormField(
                setting,
                kind,
                slot.declared().help(),
                value,
                fallback,
                note,
                fieldNames,
                isProminent(shape.declaration(), slot.declared()),
                false,
                false,
                findings.of(setting));
    }

    private static boolean isProminent(Declaration declaration, Parameter parameter) {
        return parameter.isRequired()
                || isTableOrItsSql(declaration, parameter)
                || declaration.parameters().stream()
                        .filter(other -> other.kind() instanceof Kind.Transform)
                        .limit(1)
                        .anyMatch(parameter::equals);
    }

    /** One of the two is needed, so neither is required. */
    private static boolean isTableOrItsSql(Declaration declaration, Parameter parameter) {
        return declaration.parameters().stream()
                .filter(other -> other.kind() instanceof Kind.Sql)
                .limit(1)
                .anyMatch(sql -> sql.equals(parameter) || parameter.name().equals("table"));
    }

    /** What a port's own format starts as: what comes into the component is usually the nearest thing. */
    private static String startingFormat(GraphDocument document, String label) {
        List<PortFormat> inputs = document.shape(label).ports().values().stream()
                .filter(slot -> slot.declared().isInput())
                .flatMap(slot -> document.findings().get().format(new Endpoint(label, slot.name())).stream())
                .toList();
        return inputs.isEmpty() ? Skeletons.FORMAT : inputs.get(0).dmlWithFieldsOf(inputs);
    }

    /** The text that a setting stands for, if that is not simply what was written. */
    private static Optional<String> resolved(GraphDocument document, Setting setting) {
        Value value = document.valueOf(setting);
        return value instanceof Value.File || (value != null && value.text().contains("$"))
                ? document.findings().get().resolved(setting)
                : Optional.empty();
    }

    private static boolean hasFormatToChoose(GraphDocument document, String label, Shape.Slot<Port> slot) {
        Port port = slot.declared();
        Setting setting = Setting.format(label, slot.name());
        return document.valueOf(setting) != null
                || !document.findings().get().of(setting).isEmpty()
                || port.isFormatDefault()
                || (port.fixedFormat() == null && !(port.isOptional() && port.sharesFormatWith() != null));
    }

    private static FormField port(GraphDocument document, String label, Shape.Slot<Port> slot) {
        Findings findings = document.findings().get();
        Setting setting = Setting.format(label, slot.name());
        Value value = document.valueOf(setting);
        Endpoint endpoint = new Endpoint(label, slot.name());
        Optional<PortFormat> format = findings.format(endpoint);
        Optional<Endpoint> origin =
                format.map(PortFormat::origin).filter(from -> value == null && !from.equals(endpoint));
        String note = value instanceof Value.File
                ? format.map(PortFormat::dml).orElse("")
                : origin.map(from -> "propagated from " + from)
                        .orElse(value == null && slot.declared().isFormatDefault() ? "the default" : "");
        return new FormField(
                setting,
                null,
                slot.declared().help(),
                value,
                format.filter(known -> origin.isPresent() || slot.declared().isFormatDefault())
                        .map(PortFormat::dml)
                        .orElseGet(() -> startingFormat(document, label)),
                note,
                List.of(),
                true,
                origin.isPresent(),
                false,
                findings.of(setting));
    }

    /** A value that the declaration has no place for. It is shown so that it can be removed. */
    private static FormField stray(GraphDocument document, Setting setting) {
        return new FormField(
                setting,
                new Kind.Text(),
                "",
                document.valueOf(setting),
                "",
                "",
                List.of(),
                false,
                false,
                false,
                document.findings().get().of(setting));
    }
}
