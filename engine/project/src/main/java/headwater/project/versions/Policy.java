package headwater.project.versions;

import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a sandbox's files are checked in without being named: its definitions, and never its data or secrets. */
final class Policy {
    private static final List<String> ENDINGS = List.of(
            ".mp",
            ".dml",
            ".xfr",
            ".dbc",
            ".test",
            ".sql",
            ".pset",
            ".sh",
            ".ksh",
            ".bat",
            ".py",
            ".java",
            ".cob",
            ".cbl",
            ".cpy",
            ".md",
            ".gitignore",
            ".gitattributes",
            ".gitkeep");

    private final Sandbox sandbox;
    private final List<Path> privatePlaces = new ArrayList<>();
    private final List<Path> dataFolders = new ArrayList<>();

    Policy(Sandbox sandbox) {
        this.sandbox = sandbox;
        privatePlaces.add(sandbox.stateFolder().normalize());
        Optional.ofNullable(sandbox.environment().get("GDE_ENV"))
                .ifPresent(
                        file -> Stream.of(sandbox.resolve(file), Path.of(file).toAbsolutePath())
                                .map(Path::normalize)
                                .forEach(privatePlaces::add));
        dataFolders.add(sandbox.resolve("data"));
        Scope scope = new Scope(sandbox, Map.of(), Arguments.NONE);
        for (String name : List.of("AI_SERIAL", "AI_MFS", "AI_WORK")) {
            try {
                dataFolders.add(sandbox.resolve(scope.parameter(name)).normalize());
            } catch (ParameterException | InvalidPathException unknown) {
                // Its files are still left out by their endings.
            }
        }
        Stream.of(privatePlaces, dataFolders).forEach(places -> places.removeIf(sandbox.root()::startsWith));
    }

    /** Whether it is never checked in, even when it is named. */
    boolean isPrivate(Path file) {
        return file.endsWith(Sandbox.LOCAL_SETTINGS_FILE)
                || file.endsWith(".gde")
                || privatePlaces.stream().anyMatch(file::startsWith);
    }

    /** Whether it is in a folder for data, which may be too large to look through. */
    boolean isAmongData(Path file) {
        return dataFolders.stream().anyMatch(file::startsWith);
    }

    boolean isDefinition(Path file) {
        String name = file.toString();
        return ENDINGS.stream().anyMatch(name::endsWith)
                || file.endsWith(Sandbox.SETTINGS_FILE)
                || (name.endsWith(".json") && file.startsWith(sandbox.resolve("pset")))
                || (name.endsWith(".jar") && file.startsWith(sandbox.resolve(Sandbox.JAR_FOLDER)));
    }
}
