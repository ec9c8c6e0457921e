package headwater.project.viewing;

import headwater.components.datasets.Dataset;
import headwater.components.reading.DataFile;
import headwater.components.reading.Wildcards;
import headwater.dml.type.Type;
import headwater.graph.check.CheckedComponent;
import headwater.graph.component.FilePattern;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The files of a dataset, by what the checker made of its component. */
public record DatasetRecords(Object settings, Type format) implements Records {
    /** Empty if the component has no files, or its problems leave them unknown. */
    public static Optional<Records> of(CheckedComponent checked) {
        Object settings = checked.settings();
        if (settings == null || Dataset.of(settings).isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(checked.ports().get(0).format()).map(format -> new DatasetRecords(settings, format));
    }

    @Override
    public int partitions() {
        return dataset().partitions().size();
    }

    @Override
    public String giveTo(Scan scan, int partition) throws IOException {
        Dataset dataset = dataset();
        List<Path> files = new ArrayList<>();
        for (List<FilePattern> patterns : partition < 0
                ? dataset.partitions()
                : List.of(dataset.partitions().get(partition))) {
            for (FilePattern pattern : patterns) {
                List<Path> found = Wildcards.expand(pattern);
                if (found.isEmpty()) {
                    scan.complain((pattern.isWildcard() ? "No file matches " : "There is no file ")
                            + scan.nameOf(pattern.path()) + " yet.");
                }
                files.addAll(found);
            }
        }
        return Amounts.bytes(scan.read(
                files,
                file -> DataFile.read(
                        file, scan.nameOf(file), scan.layout(), dataset.reader(), scan::take, scan::malformed)));
    }

    private Dataset dataset() {
        return Dataset.of(settings).orElseThrow();
    }
}
