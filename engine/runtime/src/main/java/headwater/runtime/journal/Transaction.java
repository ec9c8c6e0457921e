package headwater.runtime.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import headwater.graph.cluster.ClusterPath;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A job's changes to files since its last checkpoint, and the journal that lets any later process undo them. A checkpoint
 * takes effect when its line is in the journal; only then is what undoing needs removed.
 */
public final class Transaction implements Closeable {
    private static final String FACT = "fact";
    private static final String KEEP = "keep";
    private static final String CHECKPOINT = "checkpoint";

    public final Disk disk;

    public final PathNames names;
    private final Journal journal;

    private final Path journalFile;
    private final Map<Path, Claim> claims = new HashMap<>();

    /** The claims and work files, which can outlast a checkpoint. */
    private final List<Change> lasting = new ArrayList<>();

    /** The lines that are changes, and not parts of checkpoints. */
    private final BitSet changes = new BitSet();

    private @Nullable Checkpoint checkpoint;
    private int committedLines;
    private int settledLines;
    private boolean isOpen;

    /** Reads what the journal says, and changes nothing. Paths under the root are kept relative to it. */
    public Transaction(Path file, Path root, Disk disk) throws IOException {
        names = new PathNames(root);
        journalFile = file;
        this.disk = disk;
        journal = new Journal(file, disk);
        try {
            findCheckpoint();
        } catch (IOException damaged) {
            journal.close();
            throw damaged;
        }
    }

    public synchronized @Nullable Checkpoint checkpoint() {
        return checkpoint;
    }

    /** Whether anything is to be undone. */
    public synchronized boolean hasOpenChanges() {
        return journal.lines() > committedLines;
    }

    /** Lets changes be recorded until the next rollback, which a worker that was slow to stop must not outlast. */
    public synchronized void begin() {
        isOpen = true;
    }

    public synchronized boolean isOpen() {
        return isOpen;
    }

    /** For messages. */
    public String nameOf(Path file) {
        return names.shown(file);
    }

    /**
     * To be called before the change is begun. One that users can see needs a {@link #sync} first too.
     *
     * @return the number under which it can be {@linkplain #recorded read back}
     */
    public synchronized int record(Change change) throws IOException {
        if (!isOpen) {
            throw new IOException("the job has ended");
        }
        journal.add(change.words(names::journalled));
        changes.set(journal.lines() - 1);
        return journal.lines() - 1;
    }

    public synchronized Change recorded(int line) throws IOException {
        try {
            return Change.parse(journal.line(line), names::file);
        } catch (IndexOutOfBoundsException | IllegalArgumentException unknown) {
            throw journal.damaged(line);
        }
    }

    public synchronized void sync() throws IOException {
        journal.sync();
    }

    /** Makes a folder and those above it. */
    public void makeFolders(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = requireNonNull(folder.getParent());
            makeFolders(parent);
            if (Files.exists(folder, NOFOLLOW_LINKS)) {
                // It is in the way, unless it is a .. or another worker has just made it.
                disk.makeFolder(folder);
                return;
            }
            record(new Change.Folder(parent.toRealPath().resolve(folder.getFileName())));
            disk.makeFolder(folder);
            disk.syncFolder(parent);
        }
    }

    /** Takes a claim until the job ends, and returns false if another job has it. */
    public synchronized boolean claim(Path wanted) throws IOException {
        Path file = lockable(wanted);
        if (!claims.containsKey(file)) {
            record(new Change.Claimed(file));
            Claim claim = Claim.take(file, disk);
            if (claim == null) {
                return false;
            }
            claims.put(file, claim);
        }
        return true;
    }

    public synchronized boolean isClaimedByAnother(Path wanted) throws IOException {
        Path file = lockable(wanted);
        return !claims.containsKey(file) && Claim.isKept(file);
    }

    /** Makes every change so far final. If it throws, {@link #checkpoint} says whether that happened. */
    public synchronized void commit(Checkpoint reached) throws IOException {
        List<List<String>> lines = new ArrayList<>();
        for (Map.Entry<String, Map<String, String>> topic : reached.facts().entrySet()) {
            for (Map.Entry<String, String> fact : topic.getValue().entrySet()) {
                lines.add(List.of(FACT, topic.getKey(), fact.getKey(), fact.getValue()));
            }
        }
        for (Map.Entry<String, Path> file : reached.files().entrySet()) {
            lines.add(List.of(KEEP, file.getKey(), names.journalled(file.getValue())));
        }
        lines.add(List.of(CHECKPOINT, reached.phase()));
        journal.addAll(lines);
        // From here another process would find the checkpoint, so this one must not undo past it.
        checkpoint = reached;
        committedLines = journal.lines();
        settle();
    }

    /**
     * Returns the files to the last checkpoint, but for those that someone else has changed since.
     *
     * @param keepsChanged whether to accept those as they are; if not, the journal stays for another try
     * @return a sentence about each of those
     */
    public synchronized List<String> rollBack(boolean keepsChanged) throws IOException {
        isOpen = false;
        releaseClaims();
        List<String> conflicts = new ArrayList<>();
        Set<Path> untouchable = new HashSet<>();
        List<Path> aids = new ArrayList<>();
        ChangedFolders folders = new ChangedFolders(disk);
        for (int line = changes.length() - 1; line >= committedLines; line = changes.previousSetBit(line - 1)) {
            Change change = recorded(line);
            if (!untouchable.contains(change.file())) {
                if (change.undo(disk)) {
                    folders.addThatOf(change.file());
                    continue;
                }
                conflicts.add(nameOf(change.file()) + " has been changed by someone else since this job "
                        + change.deed(this::nameOf));
                untouchable.add(change.file());
            }
            Path aid = change.aid();
            if (aid != null) {
                untouchable.add(aid);
                aids.add(aid);
            }
        }
        folders.sync();
        if (conflicts.isEmpty() || keepsChanged) {
            for (Path aid : aids) {
                disk.delete(aid);
            }
            settle();
            for (Change change : lasting) {
                if (change instanceof Change.Claimed) {
                    change.undo(disk);
                }
            }
            changes.clear(committedLines, Math.max(committedLines, changes.length()));
            journal.cut(committedLines);
        }
        return conflicts;
    }

    /** After a rollback: drops the checkpoint and its work files. What it made final stays. */
    public synchronized void forget() throws IOException {
        for (Change change : lasting) {
            change.undo(disk);
        }
        try {
            journal.cut(0);
        } finally {
            if (journal.lines() == 0) {
                lasting.clear();
                changes.clear();
                checkpoint = null;
                committedLines = 0;
                settledLines = 0;
            }
        }
    }

    /** For a job that is dead: removes the work files that neither a rollback nor a resume needs. */
    public synchronized void reclaim() throws IOException {
        Set<Path> needed = new HashSet<>();
        for (int line = changes.length() - 1; line >= committedLines; line = changes.previousSetBit(line - 1)) {
            Change change = recorded(line);
            if (change instanceof Change.Appended appended) {
                needed.add(appended.aid());
            } else if (change instanceof Change.Claimed
                    || change instanceof Change.Temporary
                    || (change instanceof Change.Staging && !needed.contains(change.file()))) {
                change.undo(disk);
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        isOpen = false;
        try (journal) {
            releaseClaims();
        }
    }

    /** A cluster's files cannot be locked, so a claim on one lies beside the journal, and holds among the sandbox's jobs. */
    private Path lockable(Path claim) {
        return claim instanceof ClusterPath
                ? journalFile.resolveSibling(
                        ".claim-" + UUID.nameUUIDFromBytes(claim.toString().getBytes(UTF_8)))
                : claim;
    }

    private void findCheckpoint() throws IOException {
        Map<String, Path> files = new LinkedHashMap<>();
        Map<String, Map<String, String>> facts = new LinkedHashMap<>();
        for (int line = 0; line < journal.lines(); line++) {
            List<String> words = journal.line(line);
            try {
                switch (words.get(0)) {
                    case FACT ->
                        facts.computeIfAbsent(words.get(1), topic -> new LinkedHashMap<>())
                                .put(words.get(2), words.get(3));
                    case KEEP -> files.put(words.get(1), names.file(words.get(2)));
                    case CHECKPOINT -> {
                        checkpoint = new Checkpoint(words.get(1), files, facts);
                        committedLines = line + 1;
                        files = new LinkedHashMap<>();
                        facts = new LinkedHashMap<>();
                    }
                    default -> changes.set(line);
                }
            } catch (IndexOutOfBoundsException | InvalidPathException unknown) {
                throw journal.damaged(line);
            }
        }
    }

    /** Removes what was kept to undo the committed changes, and the work files that the checkpoint does not name. */
    private void settle() throws IOException {
        if (checkpoint == null || settledLines == committedLines) {
            return;
        }
        journal.sync();
        Set<Path> kept = new HashSet<>(checkpoint.files().values());
        for (int line = changes.nextSetBit(settledLines);
                line >= 0 && line < committedLines;
                line = changes.nextSetBit(line + 1)) {
            Change change = recorded(line);
            if (change instanceof Change.Claimed || change instanceof Change.Temporary) {
                lasting.add(change);
            } else if (change.aid() != null) {
                disk.delete(change.aid());
            }
        }
        for (Change change : lasting) {
            if (change instanceof Change.Temporary && !kept.contains(change.file())) {
                change.undo(disk);
            }
        }
        settledLines = committedLines;
    }

    private void releaseClaims() throws IOException {
        IOException failure = null;
        for (Claim claim : claims.values()) {
            try {
                claim.close();
            } catch (IOException problem) {
                failure = problem;
            }
        }
        claims.clear();
        if (failure != null) {
            throw failure;
        }
    }
}
