package headwater.spark.hadoop;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.SparkConf;

/** Gives {@code java.nio} as much of a cluster's files as reading them, and staging and renaming outputs, need. */
public final class HadoopProvider extends FileSystemProvider {
    private final HadoopFiles files;

    public HadoopProvider(SparkConf settings) {
        files = new HadoopFiles(settings);
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        FileStatus status = files.statusIfAny(path);
        if (status != null) {
            return new HadoopChannel(files, path, status.getLen(), null);
        }
        if (!options.contains(CREATE)) {
            throw new NoSuchFileException(path.toString());
        }
        requireParent(path);
        return new HadoopChannel(
                files,
                path,
                0,
                files.call(
                        path,
                        (system, file) -> system.create(
                                file,
                                HadoopAttributes.permission(attributes, "rw-rw-rw-"),
                                false,
                                HadoopFiles.BUFFER_BYTES,
                                system.getDefaultReplication(file),
                                system.getDefaultBlockSize(file),
                                null)));
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        List<Path> entries = new ArrayList<>();
        for (FileStatus status : files.call(folder, (system, file) -> system.listStatus(file))) {
            Path entry = folder.resolve(status.getPath().getName());
            if (filter.accept(entry)) {
                entries.add(entry);
            }
        }
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return entries.iterator();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        if (files.statusIfAny(folder) != null) {
            throw new FileAlreadyExistsException(folder.toString());
        }
        requireParent(folder);
        files.change(
                folder, (system, file) -> system.mkdirs(file, HadoopAttributes.permission(attributes, "rwxrwxrwx")));
    }

    @Override
    public void delete(Path path) throws IOException {
        if (files.status(path).isDirectory()
                && files.call(
                        path, (system, file) -> system.listStatusIterator(file).hasNext())) {
            throw new DirectoryNotEmptyException(path.toString());
        }
        files.change(path, (system, file) -> system.delete(file, false));
    }

    /** Hadoop never renames over a file. The journal does that only to put an old file back, which it can do again. */
    @Override
    public void move(Path from, Path to, CopyOption... options) throws IOException {
        if (files.statusIfAny(to) != null) {
            delete(to);
        }
        files.change(from, (system, file) -> system.rename(file, HadoopFiles.nameOf(to)));
    }

    @Override
    public boolean isSameFile(Path path, Path other) {
        return path.normalize().equals(other.normalize());
    }

    /** Whether a file may be read or written shows when that is tried. */
    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        files.status(path);
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        return type.cast(new HadoopAttributes.View(files, path));
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return type.cast(new HadoopAttributes(files.status(path)));
    }

    /** Hadoop would make it, and so let a late task bring back a scratch folder that the job has removed. */
    private void requireParent(Path path) throws IOException {
        files.status(requireNonNull(path.getParent()));
    }

    @Override
    public String getScheme() {
        return "cluster";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Path getPath(URI uri) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void copy(Path from, Path to, CopyOption... options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean isHidden(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FileStore getFileStore(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) {
        throw new UnsupportedOperationException();
    }
}
