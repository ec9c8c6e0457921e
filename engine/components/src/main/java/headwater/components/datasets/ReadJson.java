package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.json.JsonScript;
import headwater.components.reading.Sources;
import headwater.components.shared.Rejects;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;

/** Reads records from JSON files. */
@AutoService(Component.class)
public final class ReadJson extends FileComponent<JsonScript.Settings> {
    private static final Parameter KEY = key("read");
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
            .parameters(KEY)
            .showing(FileParameters.INPUT_URL)
            .build();

    public ReadJson() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    JsonScript.Settings checkFiles(CheckContext context) {
        context.derivation().has(Derivation.Trait.NAMES_FIELDS);
        JsonScript.Settings settings =
                new JsonScript.Settings(FileParameters.sources(context), FileParameters.charset(context));
        FileParameters.requireNoUnion(context, "read");
        return settings;
    }

    @Override
    void planFiles(JsonScript.Settings settings, Plan plan) {
        JsonScript.write(settings, plan);
    }

    @Override
    Sources sources(JsonScript.Settings settings) {
        return settings.sources();
    }

    @Override
    void read(JsonScript.Settings settings, Sources sources, Plan plan) {
        JsonScript.write(new JsonScript.Settings(sources, settings.charset()), plan);
    }
}
