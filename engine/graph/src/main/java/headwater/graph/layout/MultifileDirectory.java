package headwater.graph.layout;

import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.json.Json;
import headwater.graph.json.JsonDocument;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder whose files are each spread over several partitions. The folder holds a description that names a folder for
 * each partition; the multifile {@code FOLDER/a/b.dat} is the file {@code a/b.dat} in every one of those.
 *
 * @param folder absolute
 * @param partitions absolute
 */
public record MultifileDirectory(Path folder, List<Path> partitions) {
    public static final String DESCRIPTION = "multifile.json";

    /** Makes one with its partitions inside it. */
    public static MultifileDirectory create(Path folder, int ways) throws IOException {
        requireCount(ways);
        List<Path> partitions = new ArrayList<>();
        for (int partition = 0; partition < ways; partition++) {
            partitions.add(Path.of("partition-" + partition));
        }
        return write(absolute(folder), partitions);
    }

    /**
     * Makes one over the given folders. A relative one starts at the current folder, and is described relative to the
     * directory, so that the two can move together. Making the same directory again changes nothing.
     *
     * @throws IOException also if the folders will not do, with a message that says why
     */
    public static MultifileDirectory create(Path folder, List<Path> partitions) throws IOException {
        requireCount(partitions.size());
        Path home = absolute(folder);
        List<Path> described = new ArrayList<>();
        for (Path partition : partitions) {
            described.add(partition.isAbsolute() ? partition : home.relativize(absolute(partition)));
        }
        return write(home, described);
    }

    /** The nearest one at or above a path, which need not exist. */
    public static Optional<MultifileDirectory> around(Path path) throws InvalidFileException {
        return around(path, file -> Files.exists(file) ? TextFiles.read(file) : null);
    }

    /** Gives a file's text, or null if there is no such file. */
    public interface Texts {
        @Nullable
        String of(Path file) throws IOException;
    }

    /** As {@link #around(Path)}, for a caller that reads the descriptions itself. */
    public static Optional<MultifileDirectory> around(Path path, Texts texts) throws InvalidFileException {
        for (Path folder = absolute(path); folder != null; folder = folder.getParent()) {
            Path file = folder.resolve(DESCRIPTION);
            try {
                String text = texts.of(file);
                if (text != null) {
                    return Optional.of(parse(folder, text));
                }
            } catch (IOException failure) {
                throw new InvalidFileException(file, "cannot be read: " + TextFiles.reason(failure));
            }
        }
        return Optional.empty();
    }

    public Layout layout() {
        return Layout.in(partitions);
    }

    /** A path at or below this directory, as it is named within each partition. */
    public Path nameOf(Path path) {
        return folder.relativize(absolute(path));
    }

    /** What a multifile, or a folder, at or below this directory is in each partition. */
    public List<Path> files(Path path) {
        List<Path> files = new ArrayList<>();
        for (Path partition : partitions) {
            files.add(partition.resolve(nameOf(path)));
        }
        return List.copyOf(files);
    }

    private static MultifileDirectory parse(Path folder, String text) throws InvalidFileException {
        Path file = folder.resolve(DESCRIPTION);
        JsonReader reader = new JsonReader(new JsonDocument(file, text));
        Map<String, Json> top = reader.top("a multifile description", List.of("format", "partitions"));
        List<Path> described = new ArrayList<>();
        for (Json item : reader.itemsAt(top, "partitions")) {
            try {
                described.add(Path.of(reader.text(item, "each partition")));
            } catch (InvalidPathException invalid) {
                throw reader.invalid(item, "that is not a path: " + invalid.getReason());
            }
        }
        MultifileDirectory directory = of(folder, described);
        String objection = directory.objection();
        if (objection != null) {
            throw new InvalidFileException(file, objection);
        }
        return directory;
    }

    private static MultifileDirectory write(Path folder, List<Path> described) throws IOException {
        MultifileDirectory directory = of(folder, described);
        String objection = directory.objection();
        if (objection != null) {
            throw new IOException(objection);
        }
        boolean exists = Files.exists(folder.resolve(DESCRIPTION));
        try {
            if (exists
                    && !parse(folder, TextFiles.read(folder.resolve(DESCRIPTION)))
                            .partitions
                            .equals(directory.partitions)) {
                throw new IOException("it is a multifile directory already, with other partitions");
            }
        } catch (InvalidFileException unreadable) {
            throw new IOException(unreadable.getMessage(), unreadable);
        }
        List<Json> names = new ArrayList<>();
        for (Path partition : described) {
            Files.createDirectories(folder.resolve(partition).normalize());
            names.add(new Json.Text(partition.toString().replace(File.separatorChar, '/')));
        }
        if (!exists) {
            Map<String, Json> description = new LinkedHashMap<>();
            description.put("format", new Json.Numeral(Integer.toString(JsonReader.FORMAT)));
            description.put("partitions", new Json.Items(names));
            TextFiles.replace(folder.resolve(DESCRIPTION), JsonPrinter.print(new Json.Members(description)));
        }
        return directory;
    }

    private static MultifileDirectory of(Path folder, List<Path> described) {
        List<Path> partitions = new ArrayList<>();
        for (Path partition : described) {
            partitions.add(folder.resolve(partition).normalize());
        }
        return new MultifileDirectory(folder, List.copyOf(partitions));
    }

    private @Nullable String objection() {
        String objection = Layout.objection(partitions.size());
        if (objection != null) {
            return objection;
        }
        for (int index = 0; index < partitions.size(); index++) {
            Path partition = partitions.get(index);
            if (folder.startsWith(partition)) {
                return "the partition " + partition + " cannot hold the multifile directory itself";
            }
            for (Path other : partitions.subList(0, index)) {
                if (other.startsWith(partition) || partition.startsWith(other)) {
                    return "the partitions " + other + " and " + partition + " overlap";
                }
            }
        }
        return null;
    }

    private static void requireCount(int partitions) throws IOException {
        String objection = Layout.objection(partitions);
        if (objection != null) {
            throw new IOException(objection);
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
