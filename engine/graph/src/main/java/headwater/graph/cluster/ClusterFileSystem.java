package headwater.graph.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where every {@link ClusterPath} lies. Its files can be used only in a process that has been given a provider. */
public final class ClusterFileSystem extends FileSystem {
    static final ClusterFileSystem INSTANCE = new ClusterFileSystem();

    private volatile @Nullable FileSystemProvider provider;

    private ClusterFileSystem() {}

    public static void connect(FileSystemProvider given) {
        INSTANCE.provider = given;
    }

    /** The failure is unchecked, since {@code Files.exists} would take a checked one to mean that the file is missing. */
    @Override
    public FileSystemProvider provider() {
        FileSystemProvider connected = provider;
        if (connected == null) {
            throw new UncheckedIOException(new IOException("files on a cluster can be reached only with --spark"));
        }
        return connected;
    }

    @Override
    public void close() {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    public String getSeparator() {
        return "/";
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return List.of();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        return List.of();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic", "posix");
    }

    @Override
    public Path getPath(String first, String... more) {
        return Path.of(first, more);
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        return FileSystems.getDefault().getPathMatcher(pattern);
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }
}
