package headwater.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds the example that the workbench opens when it is given nothing else. */
final class Examples {
    private static final String FOLDER = "sandboxes";
    private static final String FIRST = "tour/mp/daily_sales.mp";

    private Examples() {}

    /** An example cannot run in a read-only installation, so there it is the user's own copy. */
    static Path first(Path installation, Path userHome) {
        Path examples = installation.resolve(FOLDER);
        Path copies = userHome.resolve("headwater-examples");
        if (Files.isWritable(examples) || !Files.isDirectory(examples)) {
            return examples.resolve(FIRST);
        }
        try {
            copyMissing(examples, copies);
            return copies.resolve(FIRST);
        } catch (IOException | UncheckedIOException noRoom) {
            // It can still be looked at, and a run says what cannot be written.
            return examples.resolve(FIRST);
        }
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
