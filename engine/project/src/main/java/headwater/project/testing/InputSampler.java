package headwater.project.testing;

import static java.util.Objects.requireNonNull;

import headwater.components.datasets.Dataset;
import headwater.components.json.JsonRecords;
import headwater.components.manyfiles.FilesReader;
import headwater.components.reading.DataFile;
import headwater.components.reading.Wildcards;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.DmlException;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.check.Excerpt;
import headwater.graph.component.FilePattern;
import headwater.graph.json.Json;
import headwater.graph.model.Endpoint;
import headwater.graph.parameters.Arguments;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.job.Preview;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes the first records of a graph's real inputs, for a test. It changes nothing. */
final class InputSampler {

    /** What the user should know about the records that were taken. */
    final List<String> remarks = new ArrayList<>();

    private final Checker checker;
    private final CheckResult checked;
    private final ResolvedGraph graph;
    private final Arguments arguments;
    private final TestRecorder.Limits limits;

    InputSampler(Checker checker, CheckResult checked, Arguments arguments, TestRecorder.Limits limits) {
        this.checker = checker;
        this.checked = checked;
        this.arguments = arguments;
        this.limits = limits;
        graph = checked.resolved().orElseThrow();
    }

    Map<String, List<List<Json>>> take() throws IOException {
        List<String> deeds = graph.components().stream()
                .filter(component -> Reach.of(component) != Reach.INSIDE
                        && !Reach.mainOutputs(component, graph).isEmpty())
                .map(component -> component.label() + " " + Reach.of(component).deed())
                .toList();
        if (!deeds.isEmpty() && !limits.mayReachOutside()) {
            throw new UnusableTest(String.join("\n", deeds) + "\nTo take the records that "
                    + (deeds.size() == 1 ? "it gives, it" : "they give, they") + " must be run once more; "
                    + Preview.CONSENT + " allows that.");
        }
        Map<String, List<List<Json>>> inputs = new TreeMap<>();
        for (ResolvedComponent<?> component : graph.components()) {
            Dataset dataset = Reach.filesReadBy(component).orElse(null);
            if (Reach.of(component) != Reach.INSIDE || component.settings() instanceof FilesReader.Settings) {
                List<String> ports = Reach.mainOutputs(component, graph);
                for (String port : ports) {
                    String name = ports.size() == 1 && List.of("read", "out").contains(port)
                            ? component.label()
                            : component.label() + "." + port;
                    inputs.put(name, List.of(preview(component, port)));
                }
            } else if (dataset != null && !readsOwnOutput(component, dataset)) {
                List<List<Json>> partitions = new ArrayList<>();
                for (List<FilePattern> files : dataset.partitions()) {
                    partitions.add(read(component, dataset, files));
                }
                inputs.put(component.label(), partitions);
            }
        }
        return inputs;
    }

    /** A lookup has no phase of its own, so one that is there is taken as it is. */
    private boolean readsOwnOutput(ResolvedComponent<?> reader, Dataset dataset) {
        Path file = dataset.partitions().get(0).get(0).path();
        return graph.components().stream()
                .anyMatch(writer -> writer.outputFiles().contains(file)
                        && (writer.phase() < reader.phase() || !Files.exists(file)));
    }

    private List<Json> read(ResolvedComponent<?> reader, Dataset dataset, List<FilePattern> patterns)
            throws IOException {
        Sample sample = new Sample(reader, "read");
        List<String> malformed = new ArrayList<>();
        for (FilePattern pattern : patterns) {
            List<Path> files = Wildcards.expand(pattern);
            if (files.isEmpty()) {
                remarks.add(reader.label() + " has no records, as there is no "
                        + graph.sandbox().portable(pattern.path()));
            }
            for (Path file : files) {
                String name = graph.sandbox().portable(file);
                if (!Files.isRegularFile(file)) {
                    throw new UnusableTest(
                            reader.label() + ": " + name + " is not an ordinary file, so it cannot be read again");
                }
                if (!sample.isCut) {
                    DataFile.read(file, name, sample.layout, dataset.reader(), sample::take, why -> {
                        if (malformed.isEmpty()) {
                            malformed.add(why);
                        }
                    });
                }
            }
        }
        malformed.forEach(why -> remarks.add(reader.label() + ": malformed lines are left out, such as " + why));
        return sample.records;
    }

    private List<Json> preview(ResolvedComponent<?> component, String port) throws IOException {
        Sample sample = new Sample(component, port);
        try {
            Excerpt excerpt =
                    checker.upstreamOf(checked.graph(), arguments, new Endpoint(component.label(), port), null);
            boolean isSource = graph.flows().stream()
                    .noneMatch(flow -> flow.to().component().equals(component.label()));
            Preview.Limits reach = new Preview.Limits(
                    limits.records() + 1L, limits.records() + (isSource ? 1L : 0L), limits.mayReachOutside());
            RunEvent finish = new Preview(excerpt, reach, TestRun.options()).run(progress -> {});
            if (finish.failure() != null || !(finish.detail() instanceof Detail.Sample found)) {
                throw new UnusableTest("cannot take the records of " + component.label()
                        + (finish.failure() == null
                                ? ""
                                : ": " + finish.failure().message()));
            }
            sample.take(KeptRecords.read(found, sample.layout));
            return sample.records;
        } catch (Excerpt.Unready unready) {
            throw new UnusableTest(String.valueOf(unready.getMessage()));
        }
    }

    private final class Sample {

        final RecordLayout layout;
        final List<Json> records = new ArrayList<>();
        boolean isCut;

        private final String label;
        private final JsonRecords writer;
        private final RecordBinder binder;
        private long characters;

        Sample(ResolvedComponent<?> component, String port) {
            label = component.label();
            layout = RecordLayout.of(requireNonNull(component.formats().get(port)));
            writer = new JsonRecords(layout, true);
            binder = new RecordBinder(layout.type());
        }

        boolean take(RecordBuffer buffer) {
            for (int record = 0; record < buffer.count; record++) {
                if (records.size() == limits.records()) {
                    String remark = label + " has more records; the test takes the first " + limits.records();
                    if (!remarks.contains(remark)) {
                        remarks.add(remark);
                    }
                    isCut = true;
                    return false;
                }
                records.add(written(buffer, record));
            }
            return true;
        }

        /** As fields, or as bytes where fields could not make it again. */
        private Json written(RecordBuffer buffer, int record) {
            String text = RecordView.jsonOf(writer, buffer, record);
            characters += text.length();
            TestRecorder.requireSmall(characters);
            TestRecorder.requireNoSecret(text, graph.masker());
            Json fields = RecordView.parse(text, layout.type());
            try {
                binder.add(fields, binder.newBuffer());
                return fields;
            } catch (DmlException needsBytes) {
                return new Json.Text(RecordBinder.BYTES
                        + HexFormat.of()
                                .withUpperCase()
                                .formatHex(buffer.data, buffer.start(record), buffer.end(record)));
            }
        }
    }
}
