package headwater.components.manyfiles;

import headwater.components.shared.Rejected;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.host.RunHost;
import headwater.dml.program.Routine;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files of Read or Write Multiple Files, for whoever wants to look into them outside a job. */
public record NamedFiles(FileNames names, Reshaping reshaping, boolean compressed) {
    private static final long STEP_LIMIT = 100_000_000;

    /** Takes what the checker made of a component. It is empty for one of another kind. */
    public static Optional<NamedFiles> of(@Nullable Object settings) {
        if (settings instanceof FilesReader.Settings read) {
            return Optional.of(new NamedFiles(read.names(), read.reshaping(), read.compressed()));
        }
        return settings instanceof FilesWriter.Settings written
                ? Optional.of(new NamedFiles(written.names(), written.reshaping(), written.compressed()))
                : Optional.empty();
    }

    /** The files that some input records name, each once. The listener is told why a record names none. */
    public Set<Path> namedBy(RecordBuffer records, Consumer<String> unnamed) {
        Routine naming = reshaping
                .program()
                .program()
                .newInstance(RunHost.NONE, STEP_LIMIT)
                .routine(FileNames.FUNCTION);
        Set<Path> files = new LinkedHashSet<>();
        for (int record = 0; record < records.count; record++) {
            try {
                naming.view(0, records, record);
                Register name = naming.call();
                if (name.isNull) {
                    unnamed.accept("record " + (record + 1) + ": " + FileNames.FUNCTION + " gave NULL");
                } else {
                    files.add(names.resolve((TextRegister) name));
                }
            } catch (DmlException error) {
                unnamed.accept("record " + (record + 1) + ": " + error.reason());
            } catch (Rejected rejected) {
                unnamed.accept(
                        "record " + (record + 1) + ": " + rejected.cause().reason());
            }
        }
        return files;
    }
}
