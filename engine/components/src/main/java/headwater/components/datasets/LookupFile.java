package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.reading.Sources;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Threshold;

/** Holds a file in memory, for the lookup functions to search. */
@AutoService(Component.class)
public final class LookupFile extends FileComponent<ReadSettings> {
    private static final String PORT = "read";
    private static final Parameter KEY = Parameter.key(
                    "key",
                    PORT,
                    "The fields to search by. They match exactly, unless marked interval, interval_bottom, interval_top or regex.")
            .required();
    private static final Declaration DECLARATION = Declaration.dataset("lookup-file", "Lookup File")
            .summary("Holds a file in memory, where any transform can find its records by key.")
            .help("""
                    It takes no flows. A transform names it by its label, as in lookup("Rates", in.currency).rate, \
                    which gives NULL if no record has that key.

                    The file is read once, before the other components start. One too large for memory calls for a Join.""")
            .ports(Port.output(PORT, "Holds the file's record format, and takes no flow.")
                    .formatOnly())
            .parameters(KEY)
            .with(FileParameters.SOURCES)
            .with(FileParameters.LINES)
            .showing(FileParameters.INPUT_URL)
            .build();

    public LookupFile() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public boolean isLookup() {
        return true;
    }

    @Override
    ReadSettings checkFiles(CheckContext context) {
        return FileParameters.reading(context, Threshold.ABORT_ON_FIRST);
    }

    /** It is nothing but a lookup. */
    @Override
    void planFiles(ReadSettings settings, Plan plan) {}

    @Override
    Sources sources(ReadSettings settings) {
        return settings.sources();
    }

    @Override
    void read(ReadSettings settings, Sources sources, Plan plan) {
        ReadScript.write(new ReadSettings(sources, settings.multiLine(), settings.literalQuotes()), plan);
    }
}
