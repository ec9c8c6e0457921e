package headwater.cli.files;

import headwater.graph.json.InvalidFileException;
import headwater.graph.layout.MultifileDirectory;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A multifile, or a folder of them, as what it is in each partition. */
record Multifile(String name, List<Path> parts) {
    static Multifile at(Path path) throws IOException, InvalidFileException {
        MultifileDirectory directory = MultifileDirectory.around(path)
                .orElseThrow(() -> new IOException("it is not in a multifile directory; gde mfs new makes one"));
        Multifile found = new Multifile(String.valueOf(path.getFileName()), directory.files(path));
        if (found.parts.stream().noneMatch(Files::exists)) {
            throw new IOException("there is no such multifile");
        }
        return found;
    }

    /** A line for each multifile: its bytes in all, its name, and its bytes in each partition. */
    void list(PrintStream out) throws IOException {
        if (!isFolder()) {
            out.println(describe());
            return;
        }
        Set<String> names = new TreeSet<>();
        for (Path part : parts) {
            if (Files.isDirectory(part)) {
                try (Stream<Path> children = Files.list(part)) {
                    children.forEach(child -> names.add(child.getFileName().toString()));
                }
            }
        }
        for (String child : names) {
            if (!child.startsWith(".")) {
                out.println(new Multifile(
                                child,
                                parts.stream().map(part -> part.resolve(child)).toList())
                        .describe());
            }
        }
    }

    void print(PrintStream out) throws IOException {
        requireFile();
        for (int partition = 0; partition < parts.size(); partition++) {
            if (!Files.exists(parts.get(partition))) {
                throw new IOException("partition " + partition + " is missing: " + parts.get(partition));
            }
        }
        for (Path part : parts) {
            if (!out.checkError()) {
                Files.copy(part, out);
            }
        }
    }

    void remove() throws IOException {
        requireFile();
        for (Path part : parts) {
            Files.deleteIfExists(part);
        }
    }

    private String describe() throws IOException {
        if (isFolder()) {
            return "%14s  %s/".formatted("", name);
        }
        long total = 0;
        StringJoiner sizes = new StringJoiner(" ", "(", ")");
        for (Path part : parts) {
            boolean exists = Files.exists(part);
            total += exists ? Files.size(part) : 0;
            sizes.add(exists ? Long.toString(Files.size(part)) : "missing");
        }
        return "%14s  %s  %s".formatted(Long.toString(total), name, sizes);
    }

    private boolean isFolder() {
        return parts.stream().anyMatch(Files::isDirectory);
    }

    private void requireFile() throws IOException {
        if (isFolder()) {
            throw new IOException("it is a folder; name a multifile in it");
        }
    }
}
