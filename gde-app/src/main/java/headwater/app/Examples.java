package headwater.app;

import headwater.app.document.Services;
import headwater.app.workbench.WorkbenchModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the example sandboxes. */
final class Examples {
    private static final String FOLDER = "sandboxes";

    /** What the workbench opens when it is given nothing else. */
    static final String FIRST = "tour/mp/daily_sales.mp";

    private static final String ROW = "\\| \\[(\\w+)]\\(\\1\\) \\| ([^|]+) \\|";

    private Examples() {}

    /** An example cannot run in a read-only installation, so there they are the user's own copies. */
    static Path folder(Path installation, Path userHome) {
        Path examples = installation.resolve(FOLDER);
        Path copies = userHome.resolve("headwater-examples");
        if (Files.isWritable(examples) || !Files.isDirectory(examples)) {
            return examples;
        }
        try {
            copyMissing(examples, copies);
            return copies;
        } catch (IOException | UncheckedIOException noRoom) {
            // They can still be looked at, and a run says what cannot be written.
            return examples;
        }
    }

    /** Lists those that their README does on the welcome page. Nothing is copied until one is chosen. */
    static void offer(Path installation, Path userHome, WorkbenchModel model, Services services) {
        Path list = installation.resolve(FOLDER).resolve("README.md");
        services.dialogs()
                .tellIfFails(
                        "Could not list the examples",
                        services.background()
                                .withFiles(() -> Pattern.compile(ROW)
                                        .matcher(Files.exists(list) ? Files.readString(list) : "")
                                        .results()
                                        .map(row -> new WorkbenchModel.Example(
                                                row.group(1),
                                                row.group(2),
                                                () -> folder(installation, userHome)
                                                        .resolve(row.group(1))))
                                        .toList())
                                .thenAccept(model.examples()::setAll));
    }

    /** Copies contents only, so that the copies can be written. What the user has changed stays. */
    static void copyMissing(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Path copy = to.resolve(from.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else if (!Files.exists(copy)) {
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
    }
}
