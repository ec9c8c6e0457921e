package headwater.project.versions;

import headwater.graph.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.WorkingTreeIterator;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** A sandbox's part of a repository's files, as they are on the disk. Paths in the repository are strings. */
final class WorkTree {
    private static final int HEAD = 0;
    private static final int INDEX = 1;
    private static final int DISK = 2;

    final Repository repository;
    final Sandbox sandbox;

    /** The sandbox's path in the repository with a slash after it; empty if they are one. */
    private final String prefix;

    /**
     * A file that is checked in, or on the disk.
     *
     * @param state null if it is as it was checked in
     * @param content null if it is not on the disk, or was not read because it is not to be checked in
     */
    record Item(@Nullable FileState state, @Nullable ObjectId content, boolean isIgnored) {}

    WorkTree(Repository repository, Sandbox sandbox) throws IOException {
        this.repository = repository;
        this.sandbox = sandbox;
        String inside = slashed(repository
                .getWorkTree()
                .toPath()
                .toRealPath()
                .relativize(sandbox.root().toRealPath()));
        prefix = inside.isEmpty() ? "" : inside + "/";
    }

    /** Empty for a sandbox that is the whole repository. */
    String pathOf(Path file) throws Declined {
        Path normal = file.toAbsolutePath().normalize();
        if (!normal.startsWith(sandbox.root())) {
            throw new Declined(normal + " is outside the sandbox");
        }
        String path = prefix + slashed(sandbox.root().relativize(normal));
        return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    Path fileOf(String path) {
        return sandbox.resolve(nameOf(path));
    }

    /** As messages call it. */
    String nameOf(String path) {
        return path.substring(prefix.length());
    }

    boolean holds(String path) {
        return path.startsWith(prefix);
    }

    static TreeFilter filter(Collection<String> paths) {
        return paths.contains("") ? TreeFilter.ALL : PathFilterGroup.createFromStrings(paths);
    }

    /** Whether the repository around the sandbox has nothing of it, and is told to ignore it. */
    boolean isIgnored() throws IOException {
        if (prefix.isEmpty()) {
            return false;
        }
        String own = pathOf(sandbox.root());
        try (TreeWalk walk = walk(List.of(own))) {
            while (walk.next() && !walk.getPathString().equals(own)) {
                walk.enterSubtree();
            }
            WorkingTreeIterator folder = walk.getTree(DISK, WorkingTreeIterator.class);
            return !isTracked(walk) && folder != null && folder.isEntryIgnored();
        }
    }

    /** The files at or under some paths. One that is named itself is looked at even if it is data, or ignored. */
    Map<String, Item> scan(Collection<String> paths) throws IOException {
        Policy policy = new Policy(sandbox);
        Set<String> named = Set.copyOf(paths);
        Map<String, Item> items = new TreeMap<>();
        if (paths.isEmpty()) {
            return items;
        }
        try (TreeWalk walk = walk(paths)) {
            while (walk.next()) {
                String path = walk.getPathString();
                WorkingTreeIterator disk = walk.getTree(DISK, WorkingTreeIterator.class);
                boolean isIgnored = !isTracked(walk)
                        && disk != null
                        && (disk.isEntryIgnored() || disk.getEntryFileMode() == FileMode.GITLINK);
                boolean isPrivate = holds(path) && policy.isPrivate(fileOf(path));
                boolean isPassedOver =
                        isIgnored || isPrivate || (!isTracked(walk) && holds(path) && policy.isAmongData(fileOf(path)));
                if (walk.isSubtree()) {
                    if (!isPassedOver || named.stream().anyMatch(inside -> inside.startsWith(path + "/"))) {
                        walk.enterSubtree();
                    }
                } else if (holds(path) && (!isPassedOver || named.contains(path))) {
                    boolean isWanted = isTracked(walk) || named.contains(path) || policy.isDefinition(fileOf(path));
                    items.put(
                            path,
                            isWanted
                                    ? item(walk, disk, named.contains(path), isIgnored || isPrivate)
                                    : new Item(FileState.LEFT_OUT, null, false));
                }
            }
        }
        return items;
    }

    /** The paths at which a file cannot be written without removing a folder, or that lead through a file, a link or another repository. */
    List<String> blocked(Collection<String> paths) {
        return paths.stream()
                .filter(path -> Files.isDirectory(fileOf(path), LinkOption.NOFOLLOW_LINKS)
                        || Stream.iterate(
                                        fileOf(path).getParent(),
                                        folder -> !sandbox.root().equals(folder),
                                        Path::getParent)
                                .anyMatch(WorkTree::isInTheWay))
                .toList();
    }

    private static boolean isInTheWay(Path folder) {
        return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                ? Files.exists(folder.resolve(Constants.DOT_GIT))
                : Files.exists(folder, LinkOption.NOFOLLOW_LINKS);
    }

    private static Item item(TreeWalk walk, @Nullable WorkingTreeIterator disk, boolean isNamed, boolean isIgnored)
            throws IOException {
        DirCacheIterator index = walk.getTree(INDEX, DirCacheIterator.class);
        boolean wasCheckedIn = walk.getRawMode(HEAD) != 0;
        ObjectId content = disk == null ? null : disk.getEntryObjectId();
        if (disk != null && isNamed && index != null && index.getDirCacheEntry().isAssumeValid()) {
            // Git has been told to assume that it is unchanged, and it may be about to be replaced.
            try (InputStream in = disk.openEntryStream();
                    ObjectInserter.Formatter hasher = new ObjectInserter.Formatter()) {
                content = hasher.idFor(Constants.OBJ_BLOB, in.readAllBytes());
            }
        }
        FileState state;
        if (index != null && index.getDirCacheEntry().getStage() != 0) {
            state = FileState.CONFLICT;
        } else if (disk == null) {
            state = wasCheckedIn ? FileState.REMOVED : null;
        } else if (!wasCheckedIn) {
            state = FileState.NEW;
        } else {
            boolean isSame = walk.getObjectId(HEAD).equals(content)
                    && disk.getIndexFileMode(index).equals(walk.getRawMode(HEAD));
            state = isSame ? null : FileState.CHANGED;
        }
        return new Item(state, content, isIgnored);
    }

    private static boolean isTracked(TreeWalk walk) {
        return walk.getRawMode(HEAD) != 0 || walk.getRawMode(INDEX) != 0;
    }

    private TreeWalk walk(Collection<String> paths) throws IOException {
        TreeWalk walk = new TreeWalk(repository) {
            /** Looking at a sandbox runs no program, whatever its repository's settings ask for. */
            @Override
            public @Nullable String getFilterCommand(String type) {
                return null;
            }
        };
        walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
        ObjectId head = repository.resolve(Constants.HEAD + "^{tree}");
        if (head == null) {
            walk.addTree(new EmptyTreeIterator());
        } else {
            walk.addTree(head);
        }
        walk.addTree(new DirCacheIterator(repository.readDirCache()));
        FileTreeIterator disk = new FileTreeIterator(repository);
        disk.setWalkIgnoredDirectories(true);
        walk.addTree(disk);
        disk.setDirCacheIterator(walk, INDEX);
        walk.setFilter(filter(paths));
        return walk;
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
