package headwater.project.versions;

import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for a repository without loading JGit. */
public final class Repositories {
    private Repositories() {}

    /** The nearest folder at or above a sandbox that holds {@code .git}. */
    public static Optional<Path> around(Sandbox sandbox) throws IOException {
        return Stream.iterate(sandbox.root().toRealPath(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst();
    }
}
