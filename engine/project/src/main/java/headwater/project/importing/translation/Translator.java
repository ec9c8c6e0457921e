package headwater.project.importing.translation;

import headwater.graph.component.Catalog;
import headwater.graph.component.Declaration;
import headwater.graph.component.PlaceholderKind;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.JobSettings;
import headwater.graph.model.Metadata;
import headwater.graph.model.Position;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Drawing.End;
import headwater.project.importing.foreign.Given;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Passwords;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import headwater.project.importing.foreign.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one of our graphs from a foreign one. */
public final class Translator {

    /** A graph file could not be opened if it were larger. */
    private static final long MOST_CHARACTERS = 48 << 20;

    private static final String HASH =
            "it shares keys out by a hash of its own, so records land in other partitions than in multifiles written there";
    private static final String COMMITS =
            "its SQL is sent as it stands, and its changes commit at the job's next checkpoint or its end";
    private static final Map<String, String> DIFFERENCES = Map.of(
            "partition-by-key", HASH,
            "partition-by-key-and-sort", HASH,
            "run-program",
                    "its command is run by sh in the sandbox's folder, and gets parameters only as environment variables",
            "generate-records", "it makes other random values",
            "output-table", COMMITS,
            "update-table", COMMITS,
            "run-sql", COMMITS);

    private final Report report;
    private final Ports ports;
    private final Formats formats;
    private final Locations locations;
    private final Map<Part, Value> layouts = new HashMap<>();
    private long characters;

    private Translator(Drawing top, Catalog catalog, Report report) {
        this.report = report;
        ports = new Ports(catalog);
        formats = new Formats(top, ports);
        locations = new Locations(report);
        boolean hasMultifiles = false;
        for (Part part : top.allParts()) {
            Shape shape = ports.shapeOf(part);
            if (shape != null && shape.declaration().hasUrl()) {
                Value url = locations.url(part);
                hasMultifiles |=
                        url != null && (url instanceof Value.Paths || url.text().startsWith("mfile:"));
            } else if (part.inner == null
                    && (shape == null || !shape.declaration().isSerial())) {
                Given output = part.parameters.remove("output-layout");
                Optional.ofNullable(locations.layout(output == null ? part.locations : List.of(output.text()), part))
                        .ifPresent(layout -> layouts.put(part, layout));
            }
        }
        if (!hasMultifiles && layouts.values().stream().allMatch(Locations.SERIAL::equals)) {
            layouts.clear();
        }
    }

    /** Throws {@link Unreadable} if the graph would be too large. */
    public static Graph translate(Drawing top, Catalog catalog, Report report) {
        suitTypesToFlows(top);
        JobSettings job = top.job.withScripts(
                script(top, "start-script", top.job.startScript(), report),
                script(top, "end-script", top.job.endScript(), report));
        Graph graph = new Translator(top, catalog, report).graphOf(top, top.parameters, 0);
        if (job.startScript() != null || job.endScript() != null) {
            report.different(
                    "",
                    "the start and end scripts are run by sh, and a variable that they set does not reach the graph; read them for passwords");
        }
        int lastPhase =
                top.allParts().stream().mapToInt(part -> part.phase).max().orElse(0);
        return graph.withMetadata(new Metadata(top.description, top.author, List.of()))
                .withJob(new JobSettings(
                        job.checkpoints().stream()
                                .filter(phase -> phase < lastPhase)
                                .toList(),
                        job.startScript(),
                        job.endScript()));
    }

    private static @Nullable Value script(Drawing top, String name, @Nullable Value text, Report report) {
        return text == null ? null : top.withoutPasswords(text, name, report);
    }

    /** Some components may go without a flow there, and are then another kind here. */
    private static void suitTypesToFlows(Drawing top) {
        Set<Part> sending = new HashSet<>();
        Set<Part> taking = new HashSet<>();
        for (Drawing drawing : top.withSubgraphs()) {
            for (Drawing.Link link : drawing.links) {
                sending.add(link.from().innermost().part());
                taking.add(link.to().innermost().part());
            }
        }
        top.ports.values().stream().map(end -> end.innermost().part()).forEach(part -> {
            sending.add(part);
            taking.add(part);
        });
        for (Part part : top.allParts()) {
            if ("intermediate-file".equals(part.type) && !(sending.contains(part) && taking.contains(part))) {
                part.type = taking.contains(part) ? "output-file" : "input-file";
            }
            if (!sending.contains(part) && "replicate".equals(part.type)) {
                part.type = "trash";
            } else if (!sending.contains(part)
                    && "input-file".equals(part.type)
                    && part.parameters.containsKey("key")) {
                part.type = "lookup-file";
            }
        }
    }

    private Graph graphOf(Drawing drawing, Map<String, GraphParameter> parameters, int base) {
        Phases phases = new Phases(drawing, base, ports, report);
        Spacing spacing = new Spacing(drawing.parts());
        Map<String, GraphComponent> boxes = new HashMap<>();
        Map<String, Position> canvas = new HashMap<>();
        for (Part part : drawing.parts()) {
            int phase = phases.of(part).orElse(base);
            count(Value.of(part.description));
            GraphComponent box = part.inner == null ? boxOf(part) : subgraphOf(part, part.inner, phase);
            boxes.put(
                    part.label,
                    box.withMetadata(new Metadata(part.description, "", List.of()))
                            .withLayout(layouts.get(part))
                            .withPhase(phase > base ? Value.of(phase - base) : null));
            spacing.of(part).ifPresent(position -> canvas.put(part.label, position));
        }
        Map<String, Endpoint> outer = new HashMap<>();
        drawing.ports.forEach((name, end) -> outer.put(name, endpoint(end)));
        parameters.values().forEach(parameter -> count(parameter.defaultValue()));
        drawing.notes.forEach(note -> count(Value.of(note.text())));
        return new Graph(
                parameters,
                outer,
                boxes,
                drawing.links.stream()
                        .map(link -> new Flow(endpoint(link.from()), endpoint(link.to())))
                        .toList(),
                canvas,
                drawing.notes.stream()
                        .map(note -> note.movedTo(spacing.of(note.position())))
                        .toList(),
                JobSettings.NONE);
    }

    private Endpoint endpoint(End end) {
        return new Endpoint(end.part().label, ports.ours(end).port());
    }

    private GraphComponent boxOf(Part part) {
        Shape shape = ports.shapeOf(part);
        if (shape == null) {
            return filled(PlaceholderKind.TYPE, placeholderSettings(part), part);
        }
        Given input = part.parameters.remove("input-layout");
        Map<String, Value> settings = Settings.of(part, shape, report);
        Value inputLayout = input == null || layouts.isEmpty() ? null : locations.layout(List.of(input.text()), part);
        if (inputLayout != null) {
            settings.put("input-layout", inputLayout);
        }
        Value url = shape.declaration().hasUrl() ? locations.url(part) : null;
        if (url != null) {
            settings.put(Declaration.URL, url);
        }
        String type = shape.declaration().type();
        Optional.ofNullable(DIFFERENCES.get(type)).ifPresent(difference -> report.different(part.path(), difference));
        return filled(type, settings, part);
    }

    private Map<String, Value> placeholderSettings(Part part) {
        report.dropped(
                part.path(),
                "Headwater has no " + Report.brief(part.kind) + "; a placeholder keeps its ports and parameters");
        Map<String, Value> settings = Settings.conditionOf(part, report);
        part.parameters.forEach((name, given) -> {
            if (Wording.givesAway(name, given.linked().text())) {
                report.dropped(part.path(), "the parameter " + name + ", which looks like a secret");
            } else if (!name.startsWith("condition")) {
                Value value = given.linked();
                settings.put(name, value instanceof Value.File ? Value.of(value.text()) : value);
            }
        });
        if (!part.locations.isEmpty() && !layouts.containsKey(part)) {
            settings.put("location", Value.of(Passwords.masked(String.join("\n", part.locations))));
        }
        settings.put(PlaceholderKind.STANDS_FOR.name(), Value.of(part.kind));
        settings.put(PlaceholderKind.INPUTS.name(), Value.of(String.join(" ", part.inputs)));
        settings.put(PlaceholderKind.OUTPUTS.name(), Value.of(String.join(" ", part.outputs)));
        return settings;
    }

    /** The box gives a value, so that -p cannot reach inside, unless the value needs the other parameters there. */
    private GraphComponent subgraphOf(Part part, Drawing inner, int phase) {
        Map<String, Value> given = Settings.conditionOf(part, report);
        Map<String, GraphParameter> declared = new HashMap<>(inner.parameters);
        inner.parameters.forEach((name, parameter) -> {
            Value value = parameter.defaultValue();
            if (value != null
                    && Wording.references(value.text()).stream()
                            .noneMatch(other -> !other.equals(name) && inner.parameters.containsKey(other))) {
                given.put(name, value);
                declared.put(name, parameter.withDefault(null));
            }
        });
        return filled(Subgraph.TYPE, given, part).withGraph(new Subgraph.Embedded(graphOf(inner, declared, phase)));
    }

    private GraphComponent filled(String type, Map<String, Value> settings, Part part) {
        settings.values().forEach(this::count);
        formats.of(part).values().forEach(this::count);
        return new GraphComponent(type, settings, formats.of(part), null, null, null);
    }

    private void count(@Nullable Value value) {
        characters += value == null ? 0 : value.text().length();
        if (characters > MOST_CHARACTERS) {
            throw new Unreadable("with what its components inherit, the graph's texts come to more than "
                    + (MOST_CHARACTERS >> 20) + " million characters");
        }
    }
}
