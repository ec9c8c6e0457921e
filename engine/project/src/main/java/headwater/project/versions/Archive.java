package headwater.project.versions;

import headwater.dml.text.Suggestions;
import headwater.graph.file.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCacheCheckout;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** What has been checked in. Reading it changes nothing. */
public final class Archive {
    private static final int ID_LENGTH = 8;

    private final WorkTree tree;
    private final Repository repository;

    /** A file in one version. */
    record Stored(ObjectId content, FileMode mode, DirCacheCheckout.CheckoutMetadata conversions) {}

    Archive(WorkTree tree) {
        this.tree = tree;
        repository = tree.repository;
    }

    /** The check-ins that changed a file, or anything in a folder, the latest first. */
    public List<Version> versions(Path file) throws IOException {
        Map<ObjectId, List<String>> tags = new HashMap<>();
        for (Map.Entry<String, ObjectId> tag : tags().entrySet()) {
            tags.computeIfAbsent(tag.getValue(), same -> new ArrayList<>()).add(tag.getKey());
        }
        List<Version> versions = new ArrayList<>();
        for (RevCommit commit : commits(tree.pathOf(file))) {
            versions.add(new Version(
                    idOf(commit),
                    commit.getAuthorIdent().getWhenAsInstant(),
                    commit.getAuthorIdent().getName(),
                    commit.getShortMessage(),
                    tags.getOrDefault(commit, List.of())));
        }
        return versions;
    }

    /** The files at or under a path in one version. */
    public List<Path> list(Path path, String revision) throws IOException {
        return stored(commit(revision), List.of(tree.pathOf(path))).keySet().stream()
                .map(tree::fileOf)
                .toList();
    }

    /** The files at or under a path that one version changed. */
    public List<Path> changedIn(Path path, String revision) throws IOException {
        RevCommit commit = commit(revision);
        String own = tree.pathOf(path);
        return changed(commit.getParentCount() == 0 ? null : repository.parseCommit(commit.getParent(0)), commit)
                .stream()
                .filter(each -> own.isEmpty() || (each + "/").startsWith(own + "/"))
                .map(tree::fileOf)
                .toList();
    }

    /** A file as it was in one version; empty if it was not there. The caller closes the stream. */
    public Optional<InputStream> open(Path file, String revision) throws IOException {
        String path = tree.pathOf(file);
        Stored stored = stored(commit(revision), List.of(path)).get(path);
        return stored == null
                ? Optional.empty()
                : Optional.of(repository.open(stored.content()).openStream());
    }

    public Optional<String> text(Path file, String revision) throws IOException {
        Optional<InputStream> opened = open(file, revision);
        if (opened.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = opened.get()) {
            return Optional.of(TextFiles.read(in));
        }
    }

    /** Each tag's name, and the id of its version. */
    public Map<String, String> tagged() throws IOException {
        Map<String, String> ids = new TreeMap<>();
        tags().forEach((name, commit) -> ids.put(name, idOf(commit)));
        return ids;
    }

    static String idOf(ObjectId commit) {
        return commit.name().substring(0, ID_LENGTH);
    }

    Map<String, ObjectId> tags() throws IOException {
        Map<String, ObjectId> tags = new TreeMap<>();
        for (Ref ref : repository.getRefDatabase().getRefsByPrefix(Constants.R_TAGS)) {
            ObjectId target = repository.getRefDatabase().peel(ref).getPeeledObjectId();
            tags.put(Repository.shortenRefName(ref.getName()), target == null ? ref.getObjectId() : target);
        }
        return tags;
    }

    RevCommit commit(String revision) throws IOException {
        ObjectId id;
        try {
            id = repository.resolve(revision + "^{commit}");
        } catch (RevisionSyntaxException | MissingObjectException malformed) {
            id = null;
        }
        if (id == null) {
            throw new Declined(
                    revision.equals(Constants.HEAD)
                            ? Versions.NOTHING_YET
                            : "there is no version or tag '" + revision + "'"
                                    + Suggestions.hint(revision, tags().keySet()));
        }
        return repository.parseCommit(id);
    }

    Map<String, Stored> stored(RevCommit commit, Collection<String> paths) throws IOException {
        Map<String, Stored> files = new TreeMap<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(commit.getTree());
            walk.setRecursive(true);
            walk.setFilter(WorkTree.filter(paths));
            while (walk.next()) {
                if (walk.getFileMode() != FileMode.GITLINK) {
                    files.put(
                            walk.getPathString(),
                            new Stored(
                                    walk.getObjectId(0),
                                    walk.getFileMode(),
                                    new DirCacheCheckout.CheckoutMetadata(
                                            walk.getCheckoutEolStreamType(0), walk.getSmudgeCommand(0))));
                }
            }
        }
        return files;
    }

    List<String> changed(@Nullable RevCommit from, RevCommit to) throws IOException {
        List<String> paths = new ArrayList<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            if (from == null) {
                walk.addTree(new EmptyTreeIterator());
            } else {
                walk.addTree(from.getTree());
            }
            walk.addTree(to.getTree());
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            while (walk.next()) {
                paths.add(walk.getPathString());
            }
        }
        return paths;
    }

    /** Whether some version of a file has that content, so that replacing it loses nothing. */
    boolean hasKept(String path, ObjectId content) throws IOException {
        for (RevCommit commit : commits(path)) {
            Stored stored = stored(commit, List.of(path)).get(path);
            if (stored != null && stored.content().equals(content)) {
                return true;
            }
        }
        return false;
    }

    private List<RevCommit> commits(String path) throws IOException {
        List<RevCommit> commits = new ArrayList<>();
        ObjectId head = repository.resolve(Constants.HEAD);
        if (head != null) {
            try (RevWalk walk = new RevWalk(repository)) {
                walk.markStart(walk.parseCommit(head));
                walk.setTreeFilter(
                        path.isEmpty()
                                ? TreeFilter.ALL
                                : AndTreeFilter.create(PathFilter.create(path), TreeFilter.ANY_DIFF));
                walk.setRewriteParents(false);
                walk.forEach(commits::add);
            }
        }
        return commits;
    }
}
