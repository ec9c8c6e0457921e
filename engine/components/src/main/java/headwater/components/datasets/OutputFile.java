package headwater.components.datasets;

import headwater.components.shared.Common;
import headwater.dml.type.Type;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import java.nio.file.Path;

/** Writes records to a file. */
public final class OutputFile implements Component<OutputFile.Settings> {
    private static final int ALL_PERMISSIONS = 0777;
    private static final Parameter URL = Parameter.path("url", "The file to write.").required();
    private static final Parameter APPEND =
            Parameter.flag("append", false, "Whether to add to the file instead of replacing it.");
    private static final Parameter PROTECTION = Parameter.text(
                    "protection", "The permissions of a new file in octal, less the umask.")
            .byDefault("0666");
    private static final Declaration DECLARATION = Declaration.dataset("output-file", "Output File")
            .summary("Writes records to a file.")
            .help("""
                    The file changes only when the job succeeds, so it is never seen half written and may be one that \
                    the graph reads. Missing folders are made. A name that ends in .gz is written as gzip. A device \
                    or named pipe is written directly.""")
            .ports(Port.input("write", "The records to write.").several())
            .parameters(URL, APPEND, PROTECTION, Common.MULTI_LINE)
            .planned("key")
            .showing(URL)
            .build();

    /**
     * The file to write, and how.
     *
     * @param protection POSIX permission bits
     */
    public record Settings(Path file, Type format, boolean append, int protection, boolean multiLine) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        int protection = permissions(context.get(PROTECTION));
        return new Settings(
                context.get(URL).outputFile(),
                context.format("write"),
                context.get(APPEND).flag(),
                protection,
                context.get(Common.MULTI_LINE).flag());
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
