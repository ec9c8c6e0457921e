package headwater.graph.check;

import headwater.graph.component.FilePattern;
import headwater.graph.parameters.Scope;
import java.nio.file.Path;
import java.util.List;

/** Reads the {@code url} of a dataset. */
final class Urls {
    private Urls() {}

    static FilePattern parse(String url, Scope scope, Subject subject) {
        String path = url.strip();
        int slashes = path.indexOf("://");
        if (path.startsWith("file:///")) {
            path = path.substring("file://".length());
        } else if (path.startsWith("mfile:")) {
            throw new CheckStopped(subject.error("multifiles are not supported yet"));
        } else if (slashes > 0 && path.indexOf('/') > slashes) {
            throw new CheckStopped(
                    subject.error(path.substring(0, slashes) + "://HOST is not supported yet; give a local path"));
        } else if (path.startsWith("file:")) {
            path = path.substring("file:".length());
        }
        Path root = scope.sandbox().root();
        Path literal = null;
        for (Path folder : List.of(root, scope.arguments().currentFolder())) {
            boolean isLonger = literal == null || folder.getNameCount() > literal.getNameCount();
            if (isLonger && root.resolve(path).startsWith(folder) && path.startsWith(folder.toString())) {
                literal = folder;
            }
        }
        if (literal == null) {
            return new FilePattern(root, path);
        }
        Path whole = Path.of(path);
        boolean isFolderItself = whole.getNameCount() == literal.getNameCount();
        return new FilePattern(
                literal,
                isFolderItself
                        ? ""
                        : whole.subpath(literal.getNameCount(), whole.getNameCount())
                                .toString());
    }
}
