package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.reading.Sources;
import headwater.components.shared.Common;
import headwater.components.writing.RecordWriter;
import headwater.components.writing.WriteSettings;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;

/** Writes records to a file. */
@AutoService(Component.class)
public final class OutputFile extends FileComponent<WriteSettings> {
    private static final int ALL_PERMISSIONS = 0777;
    private static final Parameter APPEND =
            Parameter.flag("append", false, "Whether to add to the file instead of replacing it.");
    private static final Parameter PROTECTION = Parameter.text(
                    "protection", "The permissions of a new file in octal, less the umask.")
            .byDefault("0666");
    private static final Parameter KEY = key("write");
    private static final Declaration DECLARATION = Declaration.dataset("output-file", "Output File")
            .summary("Writes records to a file.")
            .help("""
                    The file changes only when the phase succeeds, so it is never seen half written and may be one that \
                    the graph reads. Missing folders are made. A name that ends in .gz is written as gzip. A device \
                    or named pipe is written directly.""")
            .ports(Port.input("write", "The records to write.").several())
            .parameters(FileParameters.OUTPUT_URL, APPEND, PROTECTION, Common.MULTI_LINE)
            .parameters(KEY)
            .showing(FileParameters.OUTPUT_URL)
            .build();

    public OutputFile() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    WriteSettings checkFiles(CheckContext context) {
        int protection = permissions(context.get(PROTECTION));
        return new WriteSettings(
                context.get(FileParameters.OUTPUT_URL).outputPartitions(),
                context.get(APPEND).flag(),
                protection,
                context.get(Common.MULTI_LINE).flag());
    }

    @Override
    void planFiles(WriteSettings settings, Plan plan) {
        RecordWriter.write(settings, plan);
    }

    @Override
    Sources sources(WriteSettings settings) {
        return written(settings.files());
    }

    @Override
    void read(WriteSettings settings, Sources sources, Plan plan) {
        ReadScript.write(new ReadSettings(sources, settings.multiLine(), true), plan);
    }

    @Override
    public boolean appends(Settings<WriteSettings> settings) {
        return settings.own().append();
    }

    private static int permissions(Setting protection) {
        String complaint = "expected octal permissions from 0000 to 0777, not \"" + protection.text() + "\"";
        try {
            int bits = Integer.parseInt(protection.text().strip(), 8);
            if ((bits & ~ALL_PERMISSIONS) != 0) {
                throw protection.invalid(complaint);
            }
            return bits;
        } catch (NumberFormatException other) {
            throw protection.invalid(complaint);
        }
    }
}
