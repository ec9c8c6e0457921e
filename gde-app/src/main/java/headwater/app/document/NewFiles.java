package headwater.app.document;

import headwater.app.background.Background;
import headwater.app.dialog.Dialogs;
import headwater.graph.file.TextFiles;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Names and makes new files in a sandbox. */
public final class NewFiles {
    private NewFiles() {}

    /** Asks for the name of a new file in the folder that is named after its extension, such as {@code mp}. */
    public static Optional<Path> askPath(
            Dialogs dialogs, String title, Sandbox sandbox, String extension, String suggestion) {
        Function<String, Path> path = name -> sandbox.resolve(extension.equals("dbc") ? "db" : extension)
                .resolve(name.endsWith("." + extension) ? name : name + "." + extension);
        return dialogs.askOne(title, "Create", new Dialogs.Question("Name", "", suggestion, false), name -> {
                    Optional<String> objection = objectionToName(name);
                    return objection.isEmpty() && Files.exists(path.apply(name))
                            ? Optional.of(path.apply(name).getFileName() + " exists already.")
                            : objection;
                })
                .map(path);
    }

    public static Optional<String> objectionToName(String name) {
        return name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_. -]*")
                ? Optional.empty()
                : Optional.of("Use letters, digits, blanks, dots, hyphens and underscores.");
    }

    public static Optional<String> objectionToParameter(String name, Collection<String> taken) {
        if (!name.matches("[A-Za-z_][A-Za-z0-9_]*")) {
            return Optional.of("Use letters, digits and underscores, and start with a letter.");
        }
        return taken.contains(name) ? Optional.of("There is such a parameter already.") : Optional.empty();
    }

    /** Writes a file, which fails if it exists. */
    public static CompletableFuture<Path> create(Background background, Path file, String text) {
        return background.withFiles(() -> {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(file.toString());
            }
            TextFiles.replace(file, text);
            return file;
        });
    }
}
