package headwater.project.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import headwater.components.datasets.Dataset;
import headwater.components.manyfiles.FilesWriter;
import headwater.components.reading.Wildcards;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.value.DmlException;
import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.CheckedParameter;
import headwater.graph.component.Declaration;
import headwater.graph.component.FilePattern;
import headwater.graph.json.Json;
import headwater.graph.layout.Layout;
import headwater.graph.model.Endpoint;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes a checked graph safe to run in a test: it gets stand-ins, and loses its scripts and its own work folders. */
final class Isolation {

    private final GraphTest test;
    private final CheckResult checked;
    private final ResolvedGraph graph;
    private final Map<String, Map<String, List<RecordBuffer>>> given = new HashMap<>();

    /** The graph must have been checked with the scratch folder as its overlay. */
    Isolation(GraphTest test, CheckResult checked) {
        this.test = test;
        this.checked = checked;
        graph = checked.resolved().orElseThrow();
    }

    ResolvedGraph in(Scratch scratch) {
        test.inputs().forEach(this::give);
        List<ResolvedComponent<?>> components = new ArrayList<>();
        List<String> wants = new ArrayList<>();
        for (ResolvedComponent<?> component : graph.components()) {
            Map<String, List<RecordBuffer>> records = given.get(component.label());
            Reach reach = Reach.of(component);
            if (records != null || reach != Reach.INSIDE) {
                components.add(withoutFolders(StandIn.of(component, requireNonNullElse(records, Map.of()))));
            } else {
                components.add(withoutFolders(component));
            }
            if (records == null
                    && reach != Reach.INSIDE
                    && !Reach.mainOutputs(component, graph).isEmpty()) {
                wants.add(component.label() + " " + reach.deed()
                        + ", so a test does not run it; give the records that it sends under \"inputs\"");
            } else if (records == null && lacksFiles(component)) {
                wants.add(component.label()
                        + " has no records, and a test reads no real file; give them under \"inputs\"");
            }
        }
        if (!wants.isEmpty()) {
            throw new UnusableTest(String.join("\n", wants));
        }
        Sandbox sandbox = scratch.sandbox();
        return new ResolvedGraph(
                components,
                graph.flows(),
                sandbox,
                sandbox.stateFolder().resolve("work"),
                graph.masker(),
                graph.phases(),
                graph.parameters(),
                graph.computed(),
                null,
                null);
    }

    private void give(String name, List<List<Json>> partitions) {
        Endpoint end = Places.portNamed(name, checked, List.of("read", "out"));
        CheckedComponent box = requireNonNull(checked.components().get(end.component()));
        if (box.isLeftOut()) {
            return;
        }
        ResolvedComponent<?> component = graph.components().stream()
                .filter(each -> each.label().equals(end.component()))
                .findFirst()
                .orElseThrow(() -> new UnusableTest(
                        name + ": it holds other components; name one as " + end.component() + "/LABEL"));
        if (box.port(end.port()).orElseThrow().declared().isInput()) {
            throw new UnusableTest(name + ": records can be given only for an output port");
        }
        int ways = component.layout().partitions();
        boolean isDealt = partitions.size() == 1;
        if (partitions.size() != ways
                && (!isDealt
                        || box.parameter(Declaration.PARTITIONED_BY)
                                .map(CheckedParameter::resolved)
                                .isPresent())) {
            throw new UnusableTest(name + ": give the records of each of its " + ways
                    + " partitions, as {\"partitions\": [[...], ...]}");
        }
        RecordBinder binder =
                new RecordBinder(requireNonNull(component.formats().get(end.port())));
        List<RecordBuffer> buffers =
                Stream.generate(binder::newBuffer).limit(ways).toList();
        int number = 0;
        for (int partition = 0; partition < partitions.size(); partition++) {
            for (Json record : partitions.get(partition)) {
                try {
                    binder.add(record, buffers.get(isDealt ? number % ways : partition));
                } catch (DmlException error) {
                    throw new UnusableTest(name + ", record " + (number + 1) + ": " + error.getMessage());
                }
                number++;
            }
        }
        Map<String, List<RecordBuffer>> ports = given.computeIfAbsent(end.component(), label -> new LinkedHashMap<>());
        if (ports.put(end.port(), buffers) != null) {
            throw new UnusableTest(name + ": its records are given twice");
        }
        if (Dataset.lookupIn(component.settings()).isPresent() && !end.port().equals("read")) {
            throw new UnusableTest(name + ": a file that is a lookup can be given only the records that it reads");
        }
    }

    /** Whether a reader would fail for want of a file, where that is not what the test is about. */
    private boolean lacksFiles(ResolvedComponent<?> reader) {
        Dataset dataset = Reach.filesReadBy(reader).orElse(null);
        GraphTest.ExpectedFailure failure = test.failure();
        if (dataset == null
                || (failure != null && failure.component().equals(reader.label()))
                || requireNonNull(checked.components().get(reader.label()))
                        .parameter("file-missing")
                        .filter(choice -> "empty".equals(choice.resolved()))
                        .isPresent()) {
            return false;
        }
        return dataset.partitions().stream().flatMap(List::stream).noneMatch(this::mayExist);
    }

    private boolean mayExist(FilePattern files) {
        boolean mayBeWritten = graph.components().stream()
                .anyMatch(writer -> writer.settings() instanceof FilesWriter.Settings
                        || writer.outputFiles().contains(files.path())
                        || (files.isWildcard()
                                && !writer.outputFiles().isEmpty()
                                && writer.phase() < graph.phases().size() - 1));
        try {
            return mayBeWritten || !Wildcards.expand(files).isEmpty();
        } catch (IOException malformed) {
            // The reader says what is wrong with it.
            return true;
        }
    }

    private static <S> ResolvedComponent<S> withoutFolders(ResolvedComponent<S> component) {
        return new ResolvedComponent<>(
                        component.label(),
                        component.component(),
                        component.settings(),
                        component.reporting(),
                        component.shape(),
                        Layout.of(component.layout().partitions()),
                        component.formats(),
                        component.outputFiles())
                .placed(component.phase(), component.definer());
    }
}
