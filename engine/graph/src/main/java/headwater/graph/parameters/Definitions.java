package headwater.graph.parameters;

import headwater.graph.json.InvalidFileException;
import headwater.graph.sandbox.Definition;
import headwater.graph.sandbox.Sandbox;
import headwater.graph.sandbox.SandboxParameters;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parameters that files outside the graph define.
 *
 * @param failure why a file could not be read, in which case only the built-in parameters are there
 */
record Definitions(
        SandboxParameters sandbox,
        Map<String, Definition> set,
        @Nullable InvalidFileException failure) {

    static Definitions read(Sandbox sandbox, @Nullable Path parameterSet) {
        try {
            SandboxParameters parameters = SandboxParameters.read(sandbox);
            return new Definitions(
                    parameters, parameterSet == null ? Map.of() : parameters.readSet(parameterSet), null);
        } catch (InvalidFileException failure) {
            return builtIn(sandbox, failure);
        }
    }

    static Definitions builtIn(Sandbox sandbox, @Nullable InvalidFileException failure) {
        return new Definitions(new SandboxParameters(sandbox), Map.of(), failure);
    }

    boolean saySameAs(Definitions other) {
        return failure == null && other.failure == null && summary().equals(other.summary());
    }

    private List<Object> summary() {
        List<Object> summary = new ArrayList<>();
        set.forEach((name, definition) -> summary.add(summary(name, definition)));
        summary.add(set.size());
        for (String name : sandbox.names()) {
            summary.add(summary(name, sandbox.find(name)));
        }
        return summary;
    }

    private static Object summary(String name, @Nullable Definition definition) {
        return definition == null
                ? name
                : List.of(
                        name,
                        definition.value(),
                        definition.home().sandbox().root(),
                        definition.home().folders());
    }
}
