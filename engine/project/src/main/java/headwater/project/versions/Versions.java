package headwater.project.versions;

import static java.util.Objects.requireNonNull;

import headwater.graph.sandbox.Sandbox;
import headwater.project.deploy.NotDeployable;
import headwater.project.deploy.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jgit.api.AddCommand;
import org.eclipse.jgit.api.CommitCommand;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.dircache.Checkout;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryState;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/** A sandbox's repository, which may be a larger one around it. JGit is first loaded here, and not for the window's thread. */
public final class Versions implements AutoCloseable {
    /** The revision of the latest version. */
    public static final String LATEST = "HEAD";

    static final String NOTHING_YET = "nothing has been checked in yet";

    private final WorkTree tree;
    private final Repository repository;
    private final Archive archive;

    /** Work that JGit may refuse. */
    interface Work<T> {
        T call() throws IOException, GitAPIException, ConfigInvalidException;
    }

    static {
        FileClock.install();
    }

    private Versions(WorkTree tree) {
        this.tree = tree;
        repository = tree.repository;
        archive = new Archive(tree);
    }

    /** Empty if the sandbox is in no repository, or in one that ignores it. */
    public static Optional<Versions> find(Sandbox sandbox) throws IOException {
        Optional<Path> top = Repositories.around(sandbox);
        if (top.isEmpty()) {
            return Optional.empty();
        }
        Versions versions = new Versions(new WorkTree(
                new FileRepositoryBuilder()
                        .setWorkTree(top.get().toFile())
                        .setMustExist(true)
                        .build(),
                sandbox));
        if (versions.tree.isIgnored()) {
            versions.close();
            return Optional.empty();
        }
        return Optional.of(versions);
    }

    public static Versions of(Sandbox sandbox) throws IOException {
        return find(sandbox).orElseThrow(() -> new Declined(NOTHING_YET));
    }

    /** Makes the sandbox a repository, unless it is in one. */
    public static Versions ofOrNew(Sandbox sandbox) throws IOException {
        Optional<Versions> found = find(sandbox);
        return found.isPresent()
                ? found.get()
                : new Versions(new WorkTree(
                        git(() -> Git.init()
                                        .setDirectory(sandbox.root().toFile())
                                        .call())
                                .getRepository(),
                        sandbox));
    }

    public Archive archive() {
        return archive;
    }

    /** With {@code mayPrompt}, ssh has a terminal on which to ask for a passphrase. */
    public Remote remote(boolean mayPrompt) {
        return new Remote(tree, archive, mayPrompt);
    }

    /** The files at or under some paths that are not as they were checked in. */
    public Map<Path, FileState> status(Collection<Path> files) throws IOException {
        Map<Path, FileState> states = new TreeMap<>();
        tree.scan(pathsOf(files)).forEach((path, item) -> {
            if (item.state() != null && !item.isIgnored()) {
                states.put(tree.fileOf(path), item.state());
            }
        });
        return states;
    }

    /** Checks in what has changed at or under some paths, and nothing else. Gives the new version's id, if there is one. */
    public Optional<String> checkIn(Collection<Path> files, String message) throws IOException {
        List<String> named = pathsOf(files);
        Map<String, WorkTree.Item> items = tree.scan(named);
        for (String path : named) {
            WorkTree.Item item = items.get(path);
            if (item != null && item.isIgnored()) {
                throw new Declined(tree.nameOf(path)
                        + " is never checked in: it is private to this machine, or git is told to ignore it");
            }
            if (item == null
                    && !path.isEmpty()
                    && !Files.exists(tree.fileOf(path + "/"))
                    && items.keySet().stream().noneMatch(inside -> inside.startsWith(path + "/"))) {
                throw new Declined(tree.nameOf(path) + ": no such file");
            }
        }
        items.values().removeIf(item -> item.state() == null || item.state() == FileState.LEFT_OUT);
        if (items.isEmpty()) {
            return Optional.empty();
        }
        List<String> present = items.keySet().stream()
                .filter(path -> requireNonNull(items.get(path)).content() != null)
                .toList();
        try {
            Secrets.requireNoneIn(
                    tree.sandbox,
                    present.stream()
                            .map(tree::fileOf)
                            .filter(Files::isRegularFile)
                            .collect(Collectors.toSet()));
        } catch (NotDeployable leak) {
            throw new Declined(String.valueOf(leak.getMessage()));
        }
        requireSettled(repository);
        if (!present.isEmpty()) {
            AddCommand add = Git.wrap(repository).add();
            present.forEach(add::addFilepattern);
            git(add::call);
        }
        return Optional.of(commit(items.keySet(), message));
    }

    /** Removes files from the disk and checks that in. Their versions stay. */
    public String remove(Collection<Path> files, String message) throws IOException {
        requireSettled(repository);
        Map<String, Archive.Stored> stored = existing(files, LATEST);
        Map<String, WorkTree.Item> items = tree.scan(stored.keySet());
        items.keySet().retainAll(stored.keySet());
        List<String> unsafe = unkept(items, Map.of());
        if (!unsafe.isEmpty()) {
            throw new Declined.Uncommitted(unsafe.stream().map(tree::nameOf).toList());
        }
        delete(items);
        return commit(stored.keySet(), message);
    }

    /**
     * Makes the files at or under some paths what they were in a version, to be checked in like any other change.
     *
     * @param setAside whether work that is not checked in is moved out of the way, and not a reason to stop
     * @return the folder that such work was moved to, if any was
     */
    public Optional<Path> restore(Collection<Path> files, String revision, boolean setAside) throws IOException {
        Map<String, Archive.Stored> wanted = existing(files, revision);
        Set<String> paths = new TreeSet<>(
                archive.stored(archive.commit(LATEST), pathsOf(files)).keySet());
        paths.addAll(wanted.keySet());
        Map<String, WorkTree.Item> items = tree.scan(paths);
        items.keySet().retainAll(paths);
        List<String> blocked = tree.blocked(wanted.keySet());
        if (!blocked.isEmpty()) {
            throw new Declined("a folder, file, link or repository is in the way of "
                    + Declined.listed(blocked.stream().map(tree::nameOf).toList()));
        }
        List<String> unsafe = unkept(items, wanted);
        if (!unsafe.isEmpty() && !setAside) {
            throw new Declined.Uncommitted(unsafe.stream().map(tree::nameOf).toList());
        }
        Optional<Path> aside = unsafe.isEmpty() ? Optional.empty() : Optional.of(setAside(unsafe));
        try (ObjectReader reader = repository.newObjectReader()) {
            for (Map.Entry<String, Archive.Stored> file : wanted.entrySet()) {
                WorkTree.Item item = items.remove(file.getKey());
                if (item == null || !file.getValue().content().equals(item.content())) {
                    DirCacheEntry entry = new DirCacheEntry(file.getKey());
                    entry.setObjectId(file.getValue().content());
                    entry.setFileMode(file.getValue().mode());
                    new Checkout(repository).checkout(entry, file.getValue().conversions(), reader, null);
                }
            }
        }
        delete(items);
        return aside;
    }

    /** Gives a version a name, which no other may have. */
    public String tag(String name, String revision, String message) throws IOException {
        RevCommit commit = archive.commit(revision);
        if (!Repository.isValidRefName(Constants.R_TAGS + name) || name.startsWith("-")) {
            throw new Declined("'" + name + "' cannot be a tag; use letters, digits, dots and dashes");
        }
        if (archive.tags().containsKey(name)) {
            throw new Declined("there is already a tag named " + name);
        }
        git(() -> Git.wrap(repository)
                .tag()
                .setName(name)
                .setObjectId(commit)
                .setMessage(message)
                .call());
        return Archive.idOf(commit);
    }

    @Override
    public void close() {
        repository.close();
    }

    static void requireSettled(Repository repository) throws IOException {
        if (repository.getRepositoryState() != RepositoryState.SAFE) {
            throw new Declined("git is in the middle of a merge or rebase here; finish or abort that with git first");
        }
        if (!String.valueOf(repository.getFullBranch()).startsWith(Constants.R_HEADS)) {
            throw new Declined(
                    "the repository is on no branch, where a check-in could be lost; choose one with git switch");
        }
    }

    static <T> T git(Work<T> work) throws IOException {
        try {
            return work.call();
        } catch (GitAPIException | JGitInternalException | ConfigInvalidException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    /** Whatever else git has been told to commit stays as it is. */
    private String commit(Collection<String> paths, String message) throws IOException {
        CommitCommand commit = Git.wrap(repository).commit().setMessage(message.strip() + "\n");
        paths.forEach(commit::setOnly);
        return Archive.idOf(git(commit::call));
    }

    private Map<String, Archive.Stored> existing(Collection<Path> files, String revision) throws IOException {
        Map<String, Archive.Stored> all = new TreeMap<>();
        for (Path file : files) {
            Map<String, Archive.Stored> stored = archive.stored(archive.commit(revision), List.of(tree.pathOf(file)));
            if (stored.isEmpty()) {
                throw new Declined(file.getFileName() + " is not in "
                        + (revision.equals(LATEST) ? "the latest version" : "version " + revision));
            }
            all.putAll(stored);
        }
        return all;
    }

    /** The files whose content no version has. */
    private List<String> unkept(Map<String, WorkTree.Item> items, Map<String, Archive.Stored> coming)
            throws IOException {
        List<String> paths = new ArrayList<>();
        for (Map.Entry<String, WorkTree.Item> item : items.entrySet()) {
            ObjectId content = item.getValue().content();
            Archive.Stored next = coming.get(item.getKey());
            if (content != null
                    && item.getValue().state() != null
                    && (next == null || !next.content().equals(content))
                    && !archive.hasKept(item.getKey(), content)) {
                paths.add(item.getKey());
            }
        }
        return paths;
    }

    private Path setAside(List<String> paths) throws IOException {
        Path folder = Files.createTempDirectory(
                Files.createDirectories(tree.sandbox.stateFolder().resolve("set-aside")),
                DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault())));
        for (String path : paths) {
            Path copy = folder.resolve(tree.nameOf(path));
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.copy(tree.fileOf(path), copy, LinkOption.NOFOLLOW_LINKS);
        }
        return folder;
    }

    /** A path that the scan did not find may lead through a link, to a file that is not the repository's. */
    private void delete(Map<String, WorkTree.Item> items) throws IOException {
        for (Map.Entry<String, WorkTree.Item> item : items.entrySet()) {
            if (item.getValue().content() != null) {
                Files.delete(tree.fileOf(item.getKey()));
            }
        }
    }

    private List<String> pathsOf(Collection<Path> files) throws Declined {
        List<String> paths = new ArrayList<>();
        for (Path file : files) {
            paths.add(tree.pathOf(file));
        }
        return paths;
    }
}
