package headwater.project.versions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import headwater.graph.component.Catalog;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.sandbox.Sandbox;
import headwater.project.diff.GraphMerge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.MergeCommand;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.merge.MergeStrategy;
import org.eclipse.jgit.merge.ResolveMerger;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** Takes in fetched versions. The merge is made apart from the sandbox, which changes only if all of it can. */
final class Pull {
    private final WorkTree tree;
    private final Repository repository;
    private final Archive archive;
    private final Catalog catalog;

    Pull(WorkTree tree, Archive archive, Catalog catalog) {
        this.archive = archive;
        this.tree = tree;
        this.catalog = catalog;
        repository = tree.repository;
    }

    String take(RevCommit theirs) throws IOException, GitAPIException {
        ObjectId head = repository.resolve(Constants.HEAD);
        RevCommit ours = head == null ? null : repository.parseCommit(head);
        RevCommit base = ours == null ? null : baseOf(ours, theirs);
        if (theirs.equals(base)) {
            return "Nothing new to pull.";
        }
        if (ours != null && base == null) {
            throw new Declined("the other repository shares no version with this one; check it out into a new folder");
        }
        RevCommit target = ours == null || ours.equals(base) ? theirs : merged(requireNonNull(base), ours, theirs);
        List<String> changed = archive.changed(ours, target);
        List<String> outside =
                changed.stream().filter(path -> !tree.holds(path)).toList();
        if (!outside.isEmpty()) {
            throw new Declined(
                    "that would change files outside the sandbox, so use git pull: " + Declined.listed(outside));
        }
        Set<String> inTheWay = new TreeSet<>(tree.blocked(changed));
        tree.scan(changed).forEach((path, item) -> {
            if (item.state() != null) {
                inTheWay.add(path);
            }
        });
        if (!inTheWay.isEmpty()) {
            throw new Declined.Uncommitted(inTheWay.stream().map(tree::nameOf).toList());
        }
        var outcome = Git.wrap(repository)
                .merge()
                .include(target)
                .setSquash(false)
                .setCommit(true)
                .setFastForward(MergeCommand.FastForwardMode.FF_ONLY)
                .call();
        if (!outcome.getMergeStatus().isSuccessful()) {
            throw new Declined("the sandbox changed meanwhile; pull again");
        }
        // Git removes a folder with its last file, and a sandbox is known by this one.
        Files.createDirectories(tree.sandbox.resolve(Sandbox.GRAPH_FOLDER));
        return (target.equals(theirs) ? "Pulled" : "Pulled and merged")
                + (changed.isEmpty()
                        ? "; no file changed"
                        : " "
                                + Declined.listed(
                                        changed.stream().map(tree::nameOf).toList()))
                + ".";
    }

    private @Nullable RevCommit baseOf(RevCommit ours, RevCommit theirs) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(walk.parseCommit(ours), walk.parseCommit(theirs)));
            return walk.next();
        }
    }

    private RevCommit merged(RevCommit base, RevCommit ours, RevCommit theirs) throws IOException {
        ResolveMerger merger = (ResolveMerger) MergeStrategy.RECURSIVE.newMerger(repository, true);
        if (!merger.merge(ours, theirs)) {
            Map<String, ObjectId> mended = new HashMap<>();
            Set<String> conflicts = new TreeSet<>(merger.getUnmergedPaths());
            for (String path : merger.getUnmergedPaths()) {
                mergedGraph(path, base, ours, theirs).ifPresent(content -> mended.put(path, content));
            }
            conflicts.removeAll(mended.keySet());
            // Once both sides have the merged graphs, git merges the rest.
            merger = (ResolveMerger) MergeStrategy.RECURSIVE.newMerger(repository, true);
            if (!conflicts.isEmpty() || !merger.merge(with(ours, mended), with(theirs, mended))) {
                throw new Declined("both sides have changed the same part of "
                        + Declined.listed(conflicts.stream()
                                .map(path -> tree.holds(path) ? tree.nameOf(path) : path)
                                .toList())
                        + "; nothing was changed here. Merge with git pull, or make the two agree");
            }
        }
        return commit(merger.getResultTreeId(), ours, theirs);
    }

    private Optional<ObjectId> mergedGraph(String path, RevCommit... sides) throws IOException {
        if (!path.endsWith(GraphFile.EXTENSION) || !tree.holds(path)) {
            return Optional.empty();
        }
        List<GraphFile> files = new ArrayList<>();
        for (RevCommit side : sides) {
            try {
                files.add(GraphFile.parse(
                        Path.of(path),
                        archive.text(tree.fileOf(path), side.name()).orElse("")));
            } catch (InvalidFileException missingOrDamaged) {
                return Optional.empty();
            }
        }
        Optional<Graph> merged = GraphMerge.of(
                files.get(0).graph(), files.get(1).graph(), files.get(2).graph(), catalog);
        if (merged.isEmpty()) {
            return Optional.empty();
        }
        try (ObjectInserter inserter = repository.newObjectInserter()) {
            ObjectId content = inserter.insert(
                    Constants.OBJ_BLOB, files.get(1).textOf(merged.get()).getBytes(UTF_8));
            inserter.flush();
            return Optional.of(content);
        }
    }

    /** A child of a commit, on no branch, in which some files have other contents. */
    private RevCommit with(RevCommit parent, Map<String, ObjectId> contents) throws IOException {
        try (ObjectReader reader = repository.newObjectReader();
                ObjectInserter inserter = repository.newObjectInserter()) {
            DirCache files = DirCache.read(reader, parent.getTree());
            DirCacheEditor editor = files.editor();
            contents.forEach((path, content) -> editor.add(new DirCacheEditor.PathEdit(path) {
                @Override
                public void apply(DirCacheEntry entry) {
                    entry.setObjectId(content);
                }
            }));
            editor.finish();
            ObjectId written = files.writeTree(inserter);
            inserter.flush();
            return commit(written, parent);
        }
    }

    private RevCommit commit(ObjectId files, RevCommit... parents) throws IOException {
        CommitBuilder commit = new CommitBuilder();
        commit.setTreeId(files);
        commit.setParentIds(parents);
        commit.setAuthor(new PersonIdent(repository));
        commit.setCommitter(commit.getAuthor());
        commit.setMessage("Merge the pulled versions\n");
        try (ObjectInserter inserter = repository.newObjectInserter()) {
            ObjectId id = inserter.insert(commit);
            inserter.flush();
            return repository.parseCommit(id);
        }
    }
}
