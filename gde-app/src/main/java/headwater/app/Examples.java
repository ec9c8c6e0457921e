package headwater.app;

import headwater.app.document.Services;
import headwater.app.workbench.WorkbenchModel;
import headwater.graph.file.GraphFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the example sandboxes. */
final class Examples {
    private static final String FOLDER = "sandboxes";

    /** What the workbench opens when it is given nothing else. */
    static final String FIRST = "tour/mp/daily_sales.mp";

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

    /** The graphs of the installed examples, each as a path from their folder. */
    static List<Path> graphs(Path installation) throws IOException {
        Path examples = installation.resolve(FOLDER);
        if (!Files.isDirectory(examples)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(examples, 3)) {
            return files.filter(file -> file.toString().endsWith(GraphFile.EXTENSION))
                    .map(examples::relativize)
                    .sorted()
                    .toList();
        }
    }

    /** Lists them on the welcome page. Nothing is copied until one is chosen. */
    static void offer(Path installation, Path userHome, WorkbenchModel model, Services services) {
        services.dialogs()
                .tellIfFails(
                        "Could not list the examples",
                        services.background()
                                .withFiles(() -> graphs(installation))
                                .thenAccept(graphs -> model.examples()
                                        .setAll(graphs.stream()
                                                .map(graph -> new WorkbenchModel.Example(
                                                        String.valueOf(graph.getFileName()),
                                                        graph.getName(0).toString(),
                                                        () -> folder(installation, userHome)
                                                                .resolve(graph)))
                                                .toList())));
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
