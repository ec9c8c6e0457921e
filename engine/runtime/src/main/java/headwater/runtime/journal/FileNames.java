package headwater.runtime.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns any text, such as the name of a job or a component, into part of a file's name and back. */
public final class FileNames {
    private FileNames() {}

    public static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("*", "%2A");
    }

    public static String unescape(String name) {
        return URLDecoder.decode(name, UTF_8);
    }

    /** The names in a folder, in order; none if it is missing. */
    public static List<String> in(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                names.add(String.valueOf(file.getFileName()));
            }
        } catch (NoSuchFileException none) {
            return names;
        }
        Collections.sort(names);
        return names;
    }
}
