package headwater.graph.check;

import headwater.dml.text.Suggestions;
import headwater.graph.cluster.ClusterPath;
import headwater.graph.component.FilePattern;
import headwater.graph.component.Kind;
import headwater.graph.json.InvalidFileException;
import headwater.graph.layout.Layout;
import headwater.graph.layout.MultifileDirectory;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the {@code url} of a dataset, and the paths in a layout. */
final class Urls {
    private static final String MULTIFILE = "mfile:";

    private final Scope scope;
    private final Subject subject;

    /** A dataset's layout, and the files of each of its partitions. */
    record Location(Layout layout, List<List<FilePattern>> partitions) {}

    Urls(Scope scope, Subject subject) {
        this.scope = scope;
        this.subject = subject;
    }

    /** Each path with its parameters replaced. */
    List<String> expand(Value.Paths written) {
        requireCount(written.paths().size());
        List<String> paths = new ArrayList<>();
        for (String path : written.paths()) {
            String expanded = scope.text(Value.of(path));
            String objection = new Kind.Path(false).objection(expanded);
            if (objection != null) {
                throw invalid(objection);
            }
            paths.add(expanded.strip());
        }
        return paths;
    }

    /** One serial file, or wildcard, a line: each is a partition. */
    Location spread(String urls) {
        List<List<FilePattern>> partitions = new ArrayList<>();
        for (String url : urls.split("\n", -1)) {
            partitions.add(List.of(serial(url)));
        }
        return new Location(Layout.of(partitions.size()), List.copyOf(partitions));
    }

    /** One URL a line, to be read in turn. */
    Location locate(String urls) {
        Layout layout = null;
        List<List<FilePattern>> partitions = new ArrayList<>();
        for (String line : urls.strip().split("\n", -1)) {
            if (line.isBlank()) {
                continue;
            }
            Location next = locateOne(line.strip());
            layout = layout == null ? next.layout() : layout;
            if (next.layout().partitions() != layout.partitions()) {
                throw invalid(line.strip() + " is " + next.layout() + ", but the files before it are " + layout);
            }
            for (int partition = 0; partition < layout.partitions(); partition++) {
                if (partition == partitions.size()) {
                    partitions.add(new ArrayList<>());
                }
                partitions.get(partition).addAll(next.partitions().get(partition));
            }
        }
        partitions.replaceAll(List::copyOf);
        return new Location(Objects.requireNonNull(layout, "a blank value is not set"), List.copyOf(partitions));
    }

    /** A component's {@code "layout"}; null if it is blank. */
    @Nullable
    Layout layout(Value written) {
        if (written instanceof Value.Paths paths) {
            List<Path> folders = new ArrayList<>();
            for (String path : expand(paths)) {
                folders.add(serial(path).path());
            }
            return Layout.in(folders);
        }
        if (written.text().isBlank()) {
            return null;
        }
        String text = scope.text(written).strip();
        if (text.equals("serial")) {
            return Layout.SERIAL;
        }
        try {
            long partitions = Long.parseLong(text);
            requireCount(partitions);
            return Layout.of((int) partitions);
        } catch (NumberFormatException other) {
            Path path = scope.sandbox().resolve(text.startsWith(MULTIFILE) ? text.substring(MULTIFILE.length()) : text);
            Optional<MultifileDirectory> directory = directoryAround(path);
            if (text.isEmpty() || directory.isEmpty()) {
                throw invalid("expected serial, a number of partitions or a multifile directory, not \"" + text + "\""
                        + (text.contains("/") ? "; gde mfs new makes one" : Suggestions.hint(text, List.of("serial"))));
            }
            return directory.get().layout();
        }
    }

    /** Why a URL was probably meant to be a multifile, if it was. */
    @Nullable
    String doubtAbout(String url, Location location) {
        if (url.contains("file:") || !location.layout().isSerial()) {
            return null;
        }
        Path path = location.partitions().get(0).get(0).path();
        try {
            MultifileDirectory directory = path instanceof ClusterPath
                    ? null
                    : MultifileDirectory.around(path).orElse(null);
            if (directory == null || directory.partitions().stream().anyMatch(path::startsWith)) {
                return null;
            }
            return "this is one serial file, although its folder holds multifiles; start it with mfile: for a multifile, or with file:";
        } catch (InvalidFileException unreadable) {
            // It matters only to a URL that says mfile:.
            return null;
        }
    }

    private Location locateOne(String url) {
        if (!url.startsWith(MULTIFILE)) {
            return new Location(Layout.SERIAL, List.of(List.of(serial(url))));
        }
        String named = url.substring(MULTIFILE.length());
        Path path = serial(ClusterPath.parse(named) == null ? "file:" + named : named)
                .path();
        MultifileDirectory directory = directoryAround(path).orElse(null);
        if (directory == null) {
            throw invalid(path + " is not in a multifile directory; make one with gde mfs new DIR --ways N");
        }
        String name = directory.nameOf(path).toString();
        if (name.isEmpty()) {
            throw invalid(path + " is a multifile directory; name a file in it");
        }
        List<List<FilePattern>> partitions = new ArrayList<>();
        for (Path partition : directory.partitions()) {
            partitions.add(List.of(new FilePattern(partition, name)));
        }
        return new Location(directory.layout(), partitions);
    }

    private Optional<MultifileDirectory> directoryAround(Path path) {
        if (path instanceof ClusterPath) {
            throw invalid(
                    "a multifile directory cannot be on a cluster; give {\"paths\": [...]}, one for each partition");
        }
        try {
            return MultifileDirectory.around(path, scope::textIfAny);
        } catch (InvalidFileException unreadable) {
            throw invalid(String.valueOf(unreadable.getMessage()));
        }
    }

    private void requireCount(long partitions) {
        String objection = Layout.objection(partitions);
        if (objection != null) {
            throw invalid(objection);
        }
    }

    private CheckStopped invalid(String message) {
        return new CheckStopped(subject.error(message));
    }

    private FilePattern serial(String url) {
        String path = url.strip();
        ClusterPath onCluster = ClusterPath.parse(path);
        if (onCluster != null) {
            return new FilePattern(onCluster.getRoot(), onCluster.pathText().substring(1));
        }
        if (path.startsWith("file:")) {
            path = path.substring(path.startsWith("file:///") ? "file://".length() : "file:".length());
        } else if (path.startsWith(MULTIFILE)) {
            throw invalid("a partition cannot be a multifile itself");
        }
        int slashes = url.indexOf("://");
        if (slashes > 0 && url.indexOf('/') > slashes && !url.contains("file:///")) {
            throw invalid(url.substring(0, slashes)
                    + "://HOST is not supported; give a path, or a cluster's URL such as hdfs://HOST/PATH");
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
