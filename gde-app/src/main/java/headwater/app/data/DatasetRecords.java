package headwater.app.data;

import headwater.app.theme.Figures;
import headwater.components.datasets.Dataset;
import headwater.components.reading.DataFile;
import headwater.components.reading.Wildcards;
import headwater.dml.type.Type;
import headwater.graph.component.FilePattern;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files of a dataset, by what the checker made of its component. */
record DatasetRecords(Object settings, Type format) implements Records {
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
        return Figures.bytes(scan.read(
                files,
                file -> DataFile.read(
                        file, scan.nameOf(file), scan.layout(), dataset.reader(), scan::take, scan::malformed)));
    }

    private Dataset dataset() {
        return Dataset.of(settings).orElseThrow();
    }
}
