package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.json.JsonScript;
import headwater.components.shared.Rejects;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Reads records from JSON files. */
@AutoService(Component.class)
public final class ReadJson implements RunnableComponent<JsonScript.Settings> {
    private static final Declaration DECLARATION = Declaration.dataset("read-json", "Read JSON")
            .summary("Reads JSON Lines, or the objects of one top-level array.")
            .help("""
                    Objects become records and arrays become vectors. Each field takes the key with its name, whatever \
                    its case or punctuation, and other keys are ignored. A missing key gives the field's default or \
                    NULL. An object with a value that its field cannot hold exactly is a reject. A name that ends in \
                    .gz is read as gzip.""")
            .ports(Port.output("read", "A record for each object."))
            .with(FileParameters.SOURCES)
            .parameters(FileParameters.CHARSET)
            .with(Rejects.ofLines())
            .planned("key")
            .showing(FileParameters.INPUT_URL)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public JsonScript.Settings check(CheckContext context) {
        JsonScript.Settings settings =
                new JsonScript.Settings(FileParameters.sources(context), FileParameters.charset(context));
        if (JsonScript.hasUnion(FileParameters.record(context))) {
            throw context.invalidPort("read", "the format has a union, and JSON does not say which member is meant");
        }
        return settings;
    }

    @Override
    public void plan(JsonScript.Settings settings, Plan plan) {
        JsonScript.write(settings, plan);
    }
}
