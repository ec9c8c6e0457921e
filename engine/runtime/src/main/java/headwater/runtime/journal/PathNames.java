package headwater.runtime.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.graph.cluster.ClusterPath;
import headwater.graph.parameters.Masker;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How a job names files: from its sandbox, if they are inside. In the journal, each part of a path from the first that
 * holds a secret is a digest, and a later process finds the file by listing the folders on the way.
 */
public final class PathNames {
    /** No name of a file holds this character. */
    private static final String DIGEST = "\0";

    private final Path root;
    private final Map<String, String> partsByDigest = new ConcurrentHashMap<>();
    private final Masker found = new Masker();
    private volatile Masker masker = new Masker();

    PathNames(Path root) {
        this.root = root;
    }

    public void hide(Masker secrets) {
        masker = secrets;
    }

    /** For messages. */
    public String shown(Path file) {
        return found.mask(masker.mask(plain(file)));
    }

    public String journalled(Path file) {
        String name = plain(file);
        String masked = masker.mask(name);
        if (masked.equals(name)) {
            return name;
        }
        int secret = Arrays.mismatch(name.toCharArray(), masked.toCharArray());
        int open = file instanceof ClusterPath url
                ? 1 + name.lastIndexOf('/', Math.max(secret, url.origin().length()))
                : 1 + name.lastIndexOf(File.separatorChar, secret);
        StringBuilder text = new StringBuilder(name.substring(0, open));
        for (Path part : Path.of(name.substring(open))) {
            text.append(DIGEST).append(remember(part.toString()));
        }
        return text.toString();
    }

    /** The reverse of {@link #journalled}. A digest that fits no file stands for itself, and so names none. */
    public Path file(String journalled) {
        String[] parts = journalled.split(DIGEST, -1);
        Path file = ClusterPath.resolve(root, parts[0]);
        for (int index = 1; index < parts.length; index++) {
            if (!partsByDigest.containsKey(parts[index])) {
                list(file);
            }
            String part = partsByDigest.getOrDefault(parts[index], parts[index]);
            if (!masker.hasSecrets()) {
                // No graph has said what the secret is, so messages hide the whole part.
                found.add(part);
            }
            file = file.resolve(part);
        }
        return file;
    }

    private void list(Path folder) {
        // No listing shows these.
        remember(".");
        remember("..");
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                // A file that has been set aside is there only under a hidden name, which holds its own.
                remember(name);
                remember(HiddenFiles.stemOf(name));
            }
        } catch (NoSuchFileException | NotDirectoryException none) {
            // Then neither is the file there.
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private String remember(String part) {
        String digest = UUID.nameUUIDFromBytes(part.getBytes(UTF_8)).toString();
        partsByDigest.put(digest, part);
        return digest;
    }

    private String plain(Path file) {
        return (file.startsWith(root) ? root.relativize(file) : file).toString();
    }
}
