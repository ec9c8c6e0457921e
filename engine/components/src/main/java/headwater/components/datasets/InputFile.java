package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.reading.Sources;
import headwater.components.shared.Rejects;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;

/** Reads records from files. */
@AutoService(Component.class)
public final class InputFile extends FileComponent<ReadSettings> {
    private static final Parameter KEY = key("read");
    private static final Declaration DECLARATION = Declaration.dataset("input-file", "Input File")
            .summary("Reads records from a file, or from several in name order.")
            .help("""
                    The record format on the read port says how the file's bytes divide into records and fields. \
                    A name that ends in .gz is read as gzip.

                    Where records are lines, either kind of line end is accepted, a byte-order mark and empty lines \
                    are skipped, and a line that does not fit the format is a reject.""")
            .ports(Port.output("read", "The file's records."))
            .with(FileParameters.SOURCES)
            .with(FileParameters.LINES)
            .with(Rejects.ofLines())
            .parameters(KEY)
            .showing(FileParameters.INPUT_URL)
            .build();

    public InputFile() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    ReadSettings checkFiles(CheckContext context) {
        return FileParameters.reading(context, Rejects.threshold(context));
    }

    @Override
    void planFiles(ReadSettings settings, Plan plan) {
        ReadScript.write(settings, plan);
    }

    @Override
    Sources sources(ReadSettings settings) {
        return settings.sources();
    }

    @Override
    void read(ReadSettings settings, Sources sources, Plan plan) {
        ReadScript.write(new ReadSettings(sources, settings.multiLine(), settings.literalQuotes()), plan);
    }
}
