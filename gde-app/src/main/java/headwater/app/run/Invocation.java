package headwater.app.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A graph and its parameters, as a {@code gde} command is given them.
 *
 * @param secrets the names of those that travel in the environment, since any user of a machine can read a command line
 */
public record Invocation(Path graph, Path sandbox, Map<String, String> parameters, Set<String> secrets) {
    ProcessBuilder process(List<String> gde, String command, List<String> options) {
        List<String> words = new ArrayList<>(gde);
        words.addAll(List.of(command, graph.toString()));
        words.addAll(options);
        ProcessBuilder process = new ProcessBuilder(words).directory(sandbox.toFile());
        parameters.forEach((name, value) -> {
            if (secrets.contains(name)) {
                process.environment().put(name, value);
            } else {
                process.command().addAll(List.of("-p", name + "=" + value));
            }
        });
        return process;
    }

    /** For a command that would keep none of them. */
    public Invocation withoutParameters() {
        return new Invocation(graph, sandbox, Map.of(), Set.of());
    }
}
