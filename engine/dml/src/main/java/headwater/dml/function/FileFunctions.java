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
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Built-ins that use files. A relative path starts at the sandbox. */
public final class FileFunctions {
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
            type = "record long found, readable, writeable, executable; string('') file_type; long size, modified; end")
    public static RecordRegister fileInformation(RecordRegister result, Host host, TextRegister path) {
        Path file = file(host, path);
        if (!Files.exists(file)) {
            return Results.fill(result, 0, 0, 0, 0, "", 0, 0);
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            String type = attributes.isRegularFile() ? "FILE" : attributes.isDirectory() ? "DIR" : "OTHER";
            return Results.fill(
                    result,
                    true,
                    Files.isReadable(file),
                    Files.isWritable(file),
                    Files.isExecutable(file),
                    type,
                    attributes.size(),
                    attributes.lastModifiedTime().toInstant().getEpochSecond());
        } catch (IOException problem) {
            throw cannot("examine", path, problem);
        }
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

    private static Path file(Host host, TextRegister path) {
        try {
            return host.file(path.decode());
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
