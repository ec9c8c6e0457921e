package headwater.components.session;

import headwater.runtime.journal.Commits;
import headwater.runtime.journal.Commits.Entry;
import headwater.runtime.journal.Commits.Standing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps the job's {@link Commits} true to one connection's, by noting each before it is begun. */
final class Ledger {
    private final Commits commits;
    private final String key;
    private final String database;
    private final List<Progress> progresses = new CopyOnWriteArrayList<>();
    private final Set<String> repeated = new HashSet<>();
    private String noted = "";
    private boolean isInDoubt;

    /** @param database its fingerprint */
    Ledger(Commits commits, String key, String database) {
        this.commits = commits;
        this.key = key;
        this.database = database;
    }

    /** Where an entry goes once it is no longer in doubt. */
    static String settledKey(String doubtKey) {
        return doubtKey.substring(0, doubtKey.lastIndexOf('?'));
    }

    List<Progress> progresses() {
        return progresses;
    }

    /** What has been done so far. */
    List<String> deeds() {
        List<String> deeds = new ArrayList<>();
        for (Progress progress : progresses) {
            if (progress.hasChanged) {
                deeds.add(progress.writer.deed(progress.reached.count()));
            }
        }
        return deeds;
    }

    /** Whether a commit now would be one that a rerun must stop for, and is not noted yet. */
    boolean hasNews() {
        return !unresumable().equals(noted);
    }

    /**
     * To be called before whatever may commit.
     *
     * @param transaction for {@link Dialect#fateOf}, or empty
     */
    void announce(String transaction) {
        for (Progress progress : progresses) {
            if (progress.isTracked() && progress.reached.count() > 0 && !progress.isNoted) {
                commits.put(progress.writer.key(), progress.writer.entry(progress.load, 0, false));
                progress.isNoted = true;
            }
            if (progress.writer.use().autocommit() && progress.hasChanged) {
                announceAutocommit(progress);
            }
        }
        isInDoubt = hasNews();
        if (isInDoubt) {
            commits.put(key + "?", new Entry(Standing.IN_DOUBT, unresumable(), List.of(database, transaction)));
        }
    }

    void announceAutocommit(Progress progress) {
        Writer writer = progress.writer;
        if (repeated.add(writer.label())) {
            String deed = writer.label() + ": its changes to " + writer.use().database() + ", as it has autocommit";
            commits.put(
                    writer.label() + "!",
                    new Entry(
                            Standing.REPEATED, writer.use().database().masker().apply(deed), List.of()));
        }
    }

    /** Notes a statement that may commit by itself, until it is {@linkplain #withdrawStatement withdrawn}. */
    void announceStatement(String deed) {
        commits.put(key + "?statement", new Entry(Standing.IN_DOUBT, deed, List.of(database, "")));
    }

    void withdrawStatement() {
        commits.remove(key + "?statement");
    }

    void notePartOf(String deed) {
        commits.put(key + "#part", new Entry(Standing.FINAL, "perhaps a part of " + deed, List.of()));
    }

    /** The commit that was announced has happened. */
    void confirm() {
        if (hasNews()) {
            noted = unresumable();
            commits.put(key, new Entry(Standing.FINAL, noted, List.of()));
        }
        for (Progress progress : progresses) {
            boolean isFirst = progress.committed.count() == 0 && progress.saved.count() > 0;
            if (progress.saved.count() > progress.committed.count()) {
                progress.committed = progress.saved;
            }
            if (isFirst) {
                commits.put(progress.writer.key(), progress.writer.entry(progress.load, progress.saved.count(), false));
            }
        }
        withdraw();
    }

    /** The commit that was announced is no longer in doubt. */
    void withdraw() {
        if (isInDoubt) {
            commits.remove(key + "?");
            isInDoubt = false;
        }
    }

    /** Once the connection is closed: says how far each load is committed. */
    void close(boolean isExact) {
        for (Progress progress : progresses) {
            if (progress.isNoted && progress.isTracked()) {
                commits.put(
                        progress.writer.key(),
                        progress.writer.entry(progress.load, progress.committed.count(), isExact));
            }
        }
    }

    private String unresumable() {
        StringJoiner deeds = new StringJoiner("; ");
        for (Progress progress : progresses) {
            if (progress.hasChanged
                    && !progress.writer.use().autocommit()
                    && !(progress.isTracked() && progress.isResumable)) {
                deeds.add(progress.writer.deed(progress.reached.count()));
            }
        }
        return deeds.toString();
    }
}
