package headwater.components.datasets;

import headwater.components.csv.CsvScript;
import headwater.components.json.JsonScript;
import headwater.components.lookup.Lookup;
import headwater.components.reading.FileReader;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.writing.WriteSettings;
import headwater.graph.component.FilePattern;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The files that a component reads or writes, for whoever wants to look into them outside a job.
 *
 * @param partitions the files and wildcards of each
 */
public record Dataset(List<List<FilePattern>> partitions, FileReader reader) {
    /** Takes what the checker made of a component. It is empty unless that is a file with a key. */
    public static Optional<Lookup> lookupIn(Object settings) {
        return Optional.ofNullable(settings instanceof FileComponent.Settings<?> files ? files.lookup() : null);
    }

    /** Takes what the checker made of a component. It is empty for one that names no files. */
    public static Optional<Dataset> of(@Nullable Object settings) {
        Object own = settings instanceof FileComponent.Settings<?> files ? files.own() : null;
        if (own instanceof WriteSettings written) {
            own = new ReadSettings(FileComponent.written(written.files()), written.multiLine(), true);
        } else if (own instanceof WriteCsv.Target written) {
            own = new CsvScript.Settings(FileComponent.written(written.files()), written.charset(), written.dialect());
        } else if (own instanceof WriteJson.Target written) {
            own = new JsonScript.Settings(FileComponent.written(written.files()), written.charset());
        }
        if (own instanceof ReadSettings plain) {
            return Optional.of(new Dataset(plain.sources().partitions(), ReadScript.reader(plain)));
        }
        if (own instanceof CsvScript.Settings csv) {
            return Optional.of(new Dataset(csv.sources().partitions(), CsvScript.reader(csv)));
        }
        return own instanceof JsonScript.Settings json
                ? Optional.of(new Dataset(json.sources().partitions(), JsonScript.reader(json)))
                : Optional.empty();
    }
}
