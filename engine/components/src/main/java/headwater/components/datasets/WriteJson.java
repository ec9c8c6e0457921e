package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.json.JsonRecords;
import headwater.components.writing.TextScript;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** Writes records to a file of JSON Lines. */
@AutoService(Component.class)
public final class WriteJson implements RunnableComponent<WriteJson.Settings> {
    private static final Declaration DECLARATION = Declaration.dataset("write-json", "Write JSON")
            .summary("Writes records as JSON Lines: one object a line.")
            .help("""
                    Records become objects and vectors become arrays. Numbers are exact, and dates are strings in \
                    their own format. The file changes only when the job succeeds. A name that ends in .gz is written \
                    as gzip.""")
            .ports(Port.input("write", "The records to write.").several())
            .parameters(FileParameters.OUTPUT_URL, FileParameters.CHARSET)
            .planned("key")
            .showing(FileParameters.OUTPUT_URL)
            .build();

    /** The file to write, and how. */
    public record Settings(List<Path> files, Charset charset) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(context.get(FileParameters.OUTPUT_URL).outputPartitions(), FileParameters.charset(context));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        RecordLayout layout = plan.layout("write");
        TextScript.write(settings.files(), settings.charset(), () -> new JsonRecords(layout, false), plan);
    }
}
