package headwater.graph.cluster;

import java.io.File;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file that a URL such as {@code hdfs://host/data/a.dat} names. It is always absolute: its relative parts are ordinary
 * paths. Nothing is reached until the file is used.
 *
 * @param origin the scheme and authority, such as {@code s3a://bucket}
 * @param within the rest, from its first slash
 */
public record ClusterPath(String origin, Path within) implements Path {
    private static final Set<String> SCHEMES =
            Set.of("hdfs", "viewfs", "webhdfs", "swebhdfs", "s3a", "abfs", "abfss", "gs", "ofs");

    /** Null unless the text is a URL of a cluster's file system. */
    public static @Nullable ClusterPath parse(String url) {
        int colon = url.indexOf(":/");
        if (colon < 0 || !SCHEMES.contains(url.substring(0, colon))) {
            return null;
        }
        String rest = url.substring(colon + 1);
        int slash = rest.startsWith("//") ? (rest + "/").indexOf('/', 2) : 0;
        return new ClusterPath(
                url.substring(0, colon + 1) + (slash == 0 ? "//" : rest.substring(0, slash)),
                Path.of("/", rest.substring(slash)));
    }

    /** What a path or URL names, starting from a folder. */
    public static Path resolve(Path folder, String text) {
        ClusterPath url = parse(text);
        return url != null ? url : folder.resolve(text);
    }

    public boolean isInObjectStore() {
        return origin.startsWith("s3a:") || origin.startsWith("gs:");
    }

    /** What follows the origin, with forward slashes on any system. */
    public String pathText() {
        return within.toString().replace(File.separatorChar, '/');
    }

    @Override
    public FileSystem getFileSystem() {
        return ClusterFileSystem.INSTANCE;
    }

    @Override
    public boolean isAbsolute() {
        return true;
    }

    @Override
    public Path getRoot() {
        return new ClusterPath(origin, Path.of("/"));
    }

    @Override
    public @Nullable Path getFileName() {
        return within.getFileName();
    }

    @Override
    public @Nullable Path getParent() {
        Path parent = within.getParent();
        return parent == null ? null : new ClusterPath(origin, parent);
    }

    @Override
    public int getNameCount() {
        return within.getNameCount();
    }

    @Override
    public Path getName(int index) {
        return within.getName(index);
    }

    @Override
    public Path subpath(int from, int to) {
        return within.subpath(from, to);
    }

    @Override
    public boolean startsWith(Path other) {
        return other instanceof ClusterPath that && origin.equals(that.origin) && within.startsWith(that.within);
    }

    @Override
    public boolean endsWith(Path other) {
        return other.isAbsolute() ? equals(other) : within.endsWith(other);
    }

    @Override
    public Path normalize() {
        return new ClusterPath(origin, within.normalize());
    }

    @Override
    public Path resolve(Path other) {
        return other.isAbsolute() ? other : new ClusterPath(origin, within.resolve(other));
    }

    @Override
    public Path relativize(Path other) {
        if (other instanceof ClusterPath that && origin.equals(that.origin)) {
            return within.relativize(that.within);
        }
        throw new IllegalArgumentException(other + " is not on " + origin);
    }

    @Override
    public URI toUri() {
        return URI.create(origin + "/").resolve(within.toUri().getRawPath());
    }

    @Override
    public Path toAbsolutePath() {
        return this;
    }

    /** These file systems have no links. */
    @Override
    public Path toRealPath(LinkOption... options) {
        return normalize();
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int compareTo(Path other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        return origin + pathText();
    }
}
