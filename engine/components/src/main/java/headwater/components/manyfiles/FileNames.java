package headwater.components.manyfiles;

import headwater.components.shared.Rejected;
import headwater.dml.program.EntryPoint;
import headwater.dml.type.StringType;
import headwater.dml.value.DmlException;
import headwater.dml.value.TextRegister;
import headwater.graph.cluster.ClusterPath;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Setting;
import headwater.runtime.failure.Cause;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Turns what {@code get_filename} gives into a path. Data cannot lead out of a folder with {@code ..}: a name may have
 * that only in a beginning which the transform itself spells out.
 *
 * @param folder what relative names start from
 * @param transform the text of the transform, with its parameters replaced
 */
public record FileNames(Path folder, String transform, UnaryOperator<Path> dataFile) {
    public static final String FUNCTION = "get_filename";

    private static final String FILE = "file:";

    public static FileNames of(CheckContext context, Setting transform) {
        return new FileNames(context.folder(), transform.text(), context::dataFile);
    }

    public static EntryPoint call(CheckContext context) {
        return EntryPoint.of(FUNCTION, List.of(context.format("in")), StringType.ANY);
    }

    /** Throws {@link Rejected}. Blanks at the end of the name are only its field's padding. */
    Path resolve(TextRegister given) {
        try {
            String name = given.decode().stripTrailing();
            if (name.startsWith("mfile:")) {
                throw refusal(given, "is a multifile; name the file of one partition");
            }
            if (ClusterPath.parse(name) != null) {
                throw refusal(given, "is on a cluster, where only a dataset's url can name files");
            }
            Path path = folder.getFileSystem().getPath(name.startsWith(FILE) ? name.substring(FILE.length()) : name);
            if (path.toString().isEmpty() || name.endsWith("/")) {
                throw refusal(given, "names no file");
            }
            if (climbs(name)) {
                throw refusal(given, "climbs out of its folder with ..");
            }
            // With .. in it, the meaning of a name depends on links, and tidying it could change that.
            return dataFile.apply(
                    name.contains("..")
                            ? folder.resolve(path)
                            : folder.resolve(path).normalize());
        } catch (InvalidPathException | DmlException illegal) {
            throw refusal(given, "cannot be the name of a file");
        }
    }

    private boolean climbs(String name) {
        int last = ("/" + name.replace(FILE, "file/") + "/")
                .replace(folder.getFileSystem().getSeparator(), "/")
                .lastIndexOf("/../");
        if (last < 0) {
            return false;
        }
        String beginning = name.substring(0, Math.min(name.length(), last + "../".length()));
        return !transform.contains('"' + beginning) && !transform.contains('\'' + beginning);
    }

    private static Rejected refusal(TextRegister name, String reason) {
        return new Rejected(Cause.reject(FUNCTION + " gave " + name.quoted() + ", which " + reason));
    }
}
