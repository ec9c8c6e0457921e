package headwater.app.document;

import headwater.app.dialog.Dialogs;
import headwater.app.run.Invocation;
import headwater.app.run.RunOn;
import headwater.cli.command.GraphOptions;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphParameter;
import headwater.graph.parameters.Arguments;
import headwater.runtime.recovery.JobFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The values that a graph is checked and run with: its parameter set, and the answers for its required parameters. */
public final class RunSetup {
    private final StoredFile<Graph> file;
    private final Dialogs dialogs;
    private final ObjectProperty<@Nullable Path> parameterSet = new SimpleObjectProperty<>();

    private final ObjectProperty<RunOn> runOn = new SimpleObjectProperty<>(RunOn.HERE);
    /** The values last given. Checks use them, and the next run offers them. */
    private Map<String, String> answers = Map.of();

    RunSetup(StoredFile<Graph> file, Dialogs dialogs) {
        this.file = file;
        this.dialogs = dialogs;
        // An answer would hide the value that the new set gives.
        parameterSet.subscribe((before, now) -> answers = Map.of());
    }

    public ObjectProperty<@Nullable Path> parameterSet() {
        return parameterSet;
    }

    public ObjectProperty<RunOn> runOn() {
        return runOn;
    }

    public Arguments arguments() {
        Map<String, String> wanted = new HashMap<>(answers);
        wanted.keySet().removeIf(name -> {
            GraphParameter parameter = file.history().get().parameters().get(name);
            return parameter == null || parameter.defaultValue() != null;
        });
        if (runOn.get().isHost()) {
            // The host's own settings may have a value.
            wanted.values().removeIf(String::isEmpty);
        }
        return new Arguments(wanted, parameterSet.get(), file.sandbox().root());
    }

    /** The saved graph with its arguments. */
    public Invocation invocation() {
        Arguments arguments = arguments();
        return new Invocation(
                file.path(),
                arguments,
                arguments.values().keySet().stream()
                        .filter(name -> declared(name).secret())
                        .collect(Collectors.toSet()),
                runOn.get());
    }

    /** The files of the job that would run. */
    public JobFiles job() {
        return new JobFiles(file.sandbox(), GraphOptions.jobName(file.path(), file.sandbox(), parameterSet.get()));
    }

    Arguments withoutAnswers() {
        return new Arguments(Map.of(), parameterSet.get(), file.sandbox().root());
    }

    /** Asks for the parameters that have no value, and gives false if that is cancelled. */
    boolean askFor(List<String> names, String verb) {
        List<Dialogs.Question> questions = names.stream()
                .filter(file.history().get().parameters()::containsKey)
                .map(name -> new Dialogs.Question(
                        name,
                        declared(name).description(),
                        answers.getOrDefault(name, ""),
                        declared(name).secret()))
                .toList();
        Optional<Map<String, String>> given = questions.isEmpty()
                ? Optional.of(Map.of())
                : dialogs.ask(
                        "Parameters for this " + verb.toLowerCase(Locale.ROOT),
                        verb,
                        questions,
                        typed -> Optional.empty());
        answers = given.orElse(answers);
        return given.isPresent();
    }

    private GraphParameter declared(String name) {
        return Objects.requireNonNull(file.history().get().parameters().get(name));
    }
}
