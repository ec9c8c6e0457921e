package headwater.project.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes a gzipped tar or a zip, whole or not at all. */
final class Archive {
    private Archive() {}

    /** A file, or a folder if its name ends in a slash. */
    static final class Entry {
        private final String name;
        private final byte[] contents;
        private final int mode;

        Entry(Path path, byte[] contents, boolean isExecutable) {
            this(slashed(path), contents, UnixStat.FILE_FLAG | (isExecutable ? 0755 : 0644));
        }

        private Entry(String name, byte[] contents, int mode) {
            this.name = name;
            this.contents = contents;
            this.mode = mode;
        }

        static Entry folder(Path path) {
            return new Entry(slashed(path) + "/", new byte[0], UnixStat.DIR_FLAG | 0755);
        }

        private static String slashed(Path path) {
            return path.toString().replace(File.separatorChar, '/');
        }
    }

    static void write(Path file, List<Entry> entries) throws IOException, NotDeployable {
        String name = String.valueOf(file.getFileName());
        boolean isZip = name.endsWith(".zip");
        if (!isZip && !name.endsWith(".tar.gz") && !name.endsWith(".tgz")) {
            throw new NotDeployable("the name of a bundle must end in .tar.gz, .tgz or .zip");
        }
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = file.resolveSibling(
                "." + name + ".saving-" + ProcessHandle.current().pid());
        try {
            try (OutputStream bytes = new BufferedOutputStream(Files.newOutputStream(draft))) {
                if (isZip) {
                    fill(new ZipArchiveOutputStream(bytes), entries, Archive::zipEntry);
                } else {
                    fill(tar(bytes), entries, Archive::tarEntry);
                }
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static <E extends ArchiveEntry> void fill(
            ArchiveOutputStream<E> archive, List<Entry> entries, Function<Entry, E> header) throws IOException {
        try (archive) {
            for (Entry entry : entries) {
                archive.putArchiveEntry(header.apply(entry));
                archive.write(entry.contents);
                archive.closeArchiveEntry();
            }
        }
    }

    private static TarArchiveOutputStream tar(OutputStream bytes) throws IOException {
        TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes), UTF_8.name());
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        return tar;
    }

    private static TarArchiveEntry tarEntry(Entry entry) {
        TarArchiveEntry header = new TarArchiveEntry(entry.name);
        header.setSize(entry.contents.length);
        header.setMode(entry.mode);
        return header;
    }

    private static ZipArchiveEntry zipEntry(Entry entry) {
        ZipArchiveEntry header = new ZipArchiveEntry(entry.name);
        header.setUnixMode(entry.mode);
        return header;
    }
}
