package headwater.project.viewing;

import headwater.components.manyfiles.NamedFiles;
import headwater.components.reading.DataFile;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.graph.check.CheckedComponent;
import headwater.runtime.debug.KeptRecords;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** The files that the previewed input of Read or Write Multiple Files names. */
public record NamedRecords(NamedFiles named, PreviewedRecords input) implements Records {
    /** Empty if the component's problems leave its files unknown. */
    public static Optional<Records> of(Optional<CheckedComponent> checked, PreviewedRecords input) {
        return checked.flatMap(component -> NamedFiles.of(component.settings()))
                .map(named -> new NamedRecords(named, input));
    }

    @Override
    public Type format() {
        return named.reshaping().format();
    }

    @Override
    public String giveTo(Scan scan, int partition) throws IOException {
        if (!input.trouble().isEmpty()) {
            scan.complain(input.trouble());
        }
        List<String> unnamed = new ArrayList<>();
        Map<Boolean, List<Path>> byExistence =
                named.namedBy(KeptRecords.read(input.sample(), RecordLayout.of(input.format())), unnamed::add).stream()
                        .collect(Collectors.partitioningBy(Files::exists));
        if (!unnamed.isEmpty()) {
            scan.complain("Some input records name no file. The first is " + unnamed.get(0));
        }
        List<Path> missing = byExistence.getOrDefault(false, List.of());
        if (!missing.isEmpty()) {
            scan.complain("There is no file " + scan.nameOf(missing.get(0)) + " yet"
                    + (missing.size() == 1 ? "." : ", nor " + Amounts.count(missing.size() - 1, "other") + "."));
        }
        List<Path> files = byExistence.getOrDefault(true, List.of());
        long bytes = scan.read(files, file -> read(file, scan));
        return Amounts.bytes(bytes) + " in " + Amounts.count(files.size(), "file")
                + (input.sample().isPartial() ? " that the first input records name" : "");
    }

    private void read(Path file, Scan scan) throws IOException {
        if (!named.compressed()) {
            DataFile.read(file, scan.nameOf(file), scan.layout(), scan::take);
        } else if (Files.size(file) > 0) {
            try (InputStream stream = Files.newInputStream(file)) {
                DataFile.read(new GZIPInputStream(stream), scan.nameOf(file), scan.layout(), scan::take);
            }
        }
    }
}
