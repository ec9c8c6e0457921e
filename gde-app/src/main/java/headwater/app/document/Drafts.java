package headwater.app.document;

import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where unsaved work is kept in case of a crash: a copy of each edited file, under the sandbox's state folder. */
public final class Drafts {
    private Drafts() {}

    public static Path of(Sandbox sandbox, Path file) {
        return folder(sandbox).resolve(sandbox.root().relativize(file));
    }

    /** The files of a sandbox that have a draft. */
    public static List<Path> leftIn(Sandbox sandbox) throws IOException {
        Path folder = folder(sandbox);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> drafts = Files.walk(folder)) {
            return drafts.map(draft -> sandbox.root().resolve(folder.relativize(draft)))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        }
    }

    private static Path folder(Sandbox sandbox) {
        return sandbox.stateFolder().resolve("drafts");
    }
}
