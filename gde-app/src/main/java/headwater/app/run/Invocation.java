package headwater.app.run;

import headwater.graph.parameters.Arguments;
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
public record Invocation(Path graph, Arguments arguments, Set<String> secrets, RunOn place) {
    /** For a command that would keep none of the values, and works on this computer. */
    public Invocation withoutValues() {
        return new Invocation(
                graph,
                new Arguments(Map.of(), arguments.parameterSet(), arguments.currentFolder()),
                Set.of(),
                RunOn.HERE);
    }

    ProcessBuilder process(List<String> gde, String command, List<String> options) {
        List<String> words = new ArrayList<>(gde);
        words.addAll(List.of(command, graph.toString()));
        words.addAll(place.optionsOf(command));
        words.addAll(options);
        if (arguments.parameterSet() != null) {
            words.add("--pset=" + arguments.parameterSet());
        }
        ProcessBuilder process =
                new ProcessBuilder(words).directory(arguments.currentFolder().toFile());
        arguments.values().forEach((name, value) -> {
            if (secrets.contains(name)) {
                process.environment().put(name, value);
            } else {
                process.command().addAll(List.of("-p", name + "=" + value));
            }
        });
        return process;
    }
}
