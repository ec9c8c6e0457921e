package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.json.JsonRecords;
import headwater.components.json.JsonScript;
import headwater.components.reading.Sources;
import headwater.components.writing.TextScript;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** Writes records to a file of JSON Lines. */
@AutoService(Component.class)
public final class WriteJson extends FileComponent<WriteJson.Target> {
    private static final Parameter KEY = key("write");
    private static final Declaration DECLARATION = Declaration.dataset("write-json", "Write JSON")
            .summary("Writes records as JSON Lines: one object a line.")
            .help("""
                    Records become objects and vectors become arrays. Numbers are exact, and dates are strings in \
                    their own format. The file changes only when the phase succeeds. A name that ends in .gz is written \
                    as gzip.""")
            .ports(Port.input("write", "The records to write.").several())
            .parameters(FileParameters.OUTPUT_URL, FileParameters.CHARSET)
            .parameters(KEY)
            .showing(FileParameters.OUTPUT_URL)
            .build();

    /** The file to write, and how. */
    public record Target(List<Path> files, Charset charset) {}

    public WriteJson() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    Target checkFiles(CheckContext context) {
        context.derivation().has(Derivation.Trait.NAMES_FIELDS);
        if (context.get(KEY).isSet()) {
            FileParameters.requireNoUnion(context, "write");
        }
        return new Target(context.get(FileParameters.OUTPUT_URL).outputPartitions(), FileParameters.charset(context));
    }

    @Override
    void planFiles(Target settings, Plan plan) {
        RecordLayout layout = plan.layout("write");
        TextScript.write(settings.files(), settings.charset(), () -> new JsonRecords(layout, false), plan);
    }

    @Override
    Sources sources(Target settings) {
        return written(settings.files());
    }

    @Override
    void read(Target settings, Sources sources, Plan plan) {
        JsonScript.write(new JsonScript.Settings(sources, settings.charset()), plan);
    }
}
