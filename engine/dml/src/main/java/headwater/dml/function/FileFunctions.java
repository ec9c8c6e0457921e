package headwater.dml.function;

import headwater.dml.host.Host;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Built-ins that use files. A relative path starts at the sandbox. */
public final class FileFunctions {
    private static final String INFORMATION =
            "record long found, readable, writeable, executable; string('') file_type; long size, modified; end";

    private FileFunctions() {}

    @Builtin(
            value = "All of an ordinary file, as UTF-8.",
            example = "read_file(\"dml/point.dml\") => \"record int x, y; end\"")
    public static TextRegister readFile(TextRegister result, Host host, TextRegister path) {
        Path file = file(host, path);
        try {
            // A pipe or a device could keep the checker waiting, or never end.
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException("it is not an ordinary file");
            }
            if (attributes.size() > Extent.LARGEST) {
                throw Errors.tooLong();
            }
            byte[] bytes = Files.readAllBytes(file);
            result.copyText(bytes, 0, bytes.length);
            return result;
        } catch (IOException problem) {
            throw cannot("read", path, problem);
        }
    }

    @Builtin(
            value =
                    "Appends the text to a file at once, and gives 1. Only a running job can, and a failure does not undo it.",
            example = "write_to_log_file(\"notes.log\", \"seen\\n\") => ERROR",
            stateful = true)
    public static long writeToLogFile(Context context, Host host, TextRegister path, TextRegister text) {
        if (context.host.skipsWrites()) {
            return 1;
        }
        if (!context.host.mayWrite()) {
            throw DmlException.abort("write_to_log_file can be used only by a component while it runs");
        }
        try {
            Files.write(
                    file(host, path),
                    Arrays.copyOfRange(text.data, text.from, text.to),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return 1;
        } catch (IOException problem) {
            throw cannot("write", path, problem);
        }
    }

    @Builtin(
            value =
                    "A record of found, readable, writeable, executable, file_type (FILE, DIR or OTHER), size and modified (in seconds since 1970).",
            example = "file_information(\"dml\").file_type => \"DIR\"",
            type = INFORMATION)
    public static RecordRegister fileInformation(RecordRegister result, Host host, TextRegister path) {
        return inform(result, List.of(file(host, path)), "", path);
    }

    @Builtin(
            value =
                    "As file_information, but in a multifile directory it covers every partition, and file_type is MFILE or MDIR.",
            example = "multifile_information(\"dml/point.dml\").file_type => \"FILE\"",
            type = INFORMATION)
    public static RecordRegister multifileInformation(RecordRegister result, Host host, TextRegister path) {
        List<Path> partitions = partitions(host, path);
        return partitions.isEmpty() ? fileInformation(result, host, path) : inform(result, partitions, "M", path);
    }

    @Builtin(
            value = "The path of this partition's file of a multifile, which must have the component's partitions.",
            example = "this_partition_path(\"dml/point.dml\") => ERROR")
    public static TextRegister thisPartitionPath(TextRegister result, Context context, Host host, TextRegister path) {
        List<Path> partitions = partitions(host, path);
        if (partitions.isEmpty()) {
            throw new DmlException(path.quoted() + " is not in a multifile directory");
        }
        if (partitions.size() != context.host.partitions()) {
            throw new DmlException(path.quoted() + " has " + partitions.size()
                    + " partitions, but the component runs in " + context.host.partitions());
        }
        return result.set(partitions.get(context.host.partition()).toString());
    }

    private static List<Path> partitions(Host host, TextRegister path) {
        try {
            return host.partitionsOf(file(host, path));
        } catch (IOException problem) {
            throw cannot("examine", path, problem);
        }
    }

    /** Describes the files as one, which is found only if they all are. */
    private static RecordRegister inform(RecordRegister result, List<Path> files, String prefix, TextRegister path) {
        boolean readable = true;
        boolean writable = true;
        boolean executable = true;
        String type = "";
        long size = 0;
        long modified = Long.MIN_VALUE;
        for (Path file : files) {
            if (!Files.exists(file)) {
                return Results.fill(result, 0, 0, 0, 0, "", 0, 0);
            }
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                type = attributes.isRegularFile()
                        ? prefix + "FILE"
                        : attributes.isDirectory() ? prefix + "DIR" : "OTHER";
                size += attributes.size();
                modified = Math.max(
                        modified, attributes.lastModifiedTime().toInstant().getEpochSecond());
            } catch (IOException problem) {
                throw cannot("examine", path, problem);
            }
            readable &= Files.isReadable(file);
            writable &= Files.isWritable(file);
            executable &= Files.isExecutable(file);
        }
        return Results.fill(result, true, readable, writable, executable, type, size, modified);
    }

    public static VectorRegister directoryListing(VectorRegister result, Host host, TextRegister directory) {
        return directoryListing(result, host, directory, new TextRegister(Encoding.UTF_8).set("*"));
    }

    @Builtin(
            value = "The names in a folder that match the wildcard, in order.",
            example = "directory_listing(\"dml\", \"*.dml\") => [vector \"point.dml\"]",
            gives = Builtin.Gives.STRINGS)
    public static VectorRegister directoryListing(
            VectorRegister result, Host host, TextRegister directory, TextRegister pattern) {
        Set<String> names = new TreeSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(file(host, directory), pattern.decode())) {
            for (Path file : files) {
                names.add(file.getFileName().toString());
            }
        } catch (IOException problem) {
            throw cannot("list", directory, problem);
        } catch (DirectoryIteratorException problem) {
            throw cannot("list", directory, problem.getCause());
        } catch (PatternSyntaxException invalid) {
            throw new DmlException(pattern.quoted() + " is not a valid wildcard: " + invalid.getDescription());
        }
        result.clear();
        for (String name : names) {
            ((TextRegister) result.grow()).set(name);
        }
        return result;
    }

    static Path file(Host host, TextRegister path) {
        String url = path.decode();
        boolean hasScheme = url.startsWith("file:") || url.startsWith("mfile:");
        try {
            return host.file(hasScheme ? url.substring(url.indexOf(':') + 1) : url);
        } catch (InvalidPathException invalid) {
            throw new DmlException(path.quoted() + " is not a path: " + invalid.getReason());
        }
    }

    private static DmlException cannot(String verb, TextRegister path, @Nullable IOException problem) {
        String reason;
        if (problem instanceof NoSuchFileException) {
            reason = "no such file";
        } else if (problem instanceof AccessDeniedException) {
            reason = "permission denied";
        } else {
            reason = problem instanceof FileSystemException system
                    ? system.getReason()
                    : problem == null ? null : problem.getMessage();
        }
        return new DmlException("cannot " + verb + " " + path.quoted() + (reason == null ? "" : ": " + reason));
    }
}
