package headwater.components.session;

import static java.util.Objects.requireNonNull;

import headwater.components.jdbc.Link;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpillArea;
import headwater.runtime.memory.SpillFile;
import headwater.runtime.memory.SpilledBatch;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** A writing connection, from one checkpoint to the next. Components take turns at it, a batch at a time. */
public final class Session {
    /** Whether it commits between checkpoints, so that its writers' progress is kept in the commit table. */
    final boolean isTracked;

    /** Whether it is one component's own, and commits after each batch. */
    final boolean commitsAtOnce;

    final Ledger ledger;
    private final Link link;
    private final SpillArea spillArea;
    private final Queue<Kept> kept = new ConcurrentLinkedQueue<>();
    private @Nullable SpillFile keptFile;
    private @Nullable CommitTable commitTable;
    private @Nullable String failure;
    private volatile boolean isOpen;
    private volatile boolean isCommitting;
    private boolean isDoomed;

    /** Something done with the session's link. */
    public interface Work<T> {
        T call(Link link) throws SQLException;
    }

    /** Makes a change again, from the records that were kept of it. */
    public interface Repeat {
        void apply(Link link, RecordBuffer records) throws SQLException;
    }

    private record Kept(SpilledBatch rows, int slots, Repeat repeat) {}

    Session(Link link, Ledger ledger, boolean isTracked, boolean commitsAtOnce, Path workFolder) {
        this.link = link;
        this.ledger = ledger;
        this.isTracked = isTracked;
        this.commitsAtOnce = commitsAtOnce;
        spillArea = new SpillArea(workFolder);
    }

    /**
     * Has the connection alone, in the transaction. The work must not send records or wait for another component. If it
     * fails, so does all later work.
     */
    public <T> T hold(String label, Work<T> work) {
        return link.use(() -> {
            if (failure != null) {
                throw new JobFailure(failure);
            }
            try {
                open();
                link.begin();
                T result = work.call(link);
                if (commitsAtOnce && !link.connection().getAutoCommit()) {
                    commit();
                }
                return result;
            } catch (SQLException | RuntimeException problem) {
                JobFailure thrown =
                        problem instanceof SQLException refusal ? link.failure("", refusal) : JobFailure.from(problem);
                failure = label + " failed: " + thrown.cause().reason();
                throw thrown;
            }
        });
    }

    /** While it is held: commits all that is done, unless a component has doomed the job. */
    public void commitSoFar() throws SQLException {
        if (!isDoomed) {
            commit();
        }
    }

    /** While it is held: says that the job is about to fail, so that nothing more is to be committed. */
    public void doom() {
        isDoomed = true;
    }

    /** While it is held: leaves each statement to commit by itself, if that is what the component has asked for. */
    public void leaveTransaction(Progress progress) throws SQLException {
        if (commitsAtOnce) {
            ledger.announceAutocommit(progress);
            link.connection().setAutoCommit(true);
        }
    }

    /**
     * While it is held: runs a statement that may commit the transaction, and finds out from a savepoint whether it did.
     *
     * @param isAtomic whether it has done nothing if it fails
     */
    public void runMayCommit(String deed, boolean isAtomic, Link.Work<?> statement) throws SQLException {
        save();
        ledger.announce("");
        ledger.announceStatement(deed);
        Savepoint probe = link.hasSavepoints() ? link.connection().setSavepoint() : null;
        SQLException refusal = null;
        try {
            statement.call();
        } catch (SQLException problem) {
            // After a deadlock the savepoint is gone too, because the transaction was rolled back.
            if (link.isLost(problem) || String.valueOf(problem.getSQLState()).startsWith("40")) {
                throw link.failure("", problem);
            }
            refusal = problem;
        }
        if (probe != null && survives(probe)) {
            ledger.withdraw();
        } else {
            commit();
            if (refusal != null && !isAtomic) {
                ledger.notePartOf(deed);
            }
        }
        ledger.withdrawStatement();
        if (refusal != null) {
            throw refusal;
        }
    }

    /** While it is held: has a change made again, and committed, if the transaction is rolled back. */
    public void repeatAfterRollback(RecordBuffer records, Repeat repeat) {
        if (keptFile == null) {
            keptFile = spillArea.newFile();
        }
        RowCodec codec = RowCodec.whole(records.slots);
        ByteSink rows = new ByteSink(0);
        for (int record = 0; record < records.count; record++) {
            codec.pack(records, record, rows);
        }
        kept.add(new Kept(SpilledBatch.write(keptFile, rows), records.slots, repeat));
    }

    CommitTable commitTable() {
        return requireNonNull(commitTable);
    }

    /** Fails now, before any database of the job has committed, if this one would refuse to. */
    void prepareCheckpoint() {
        if (isOpen && !commitsAtOnce) {
            hold("the commit", held -> {
                try {
                    save();
                    if (held.connection().isValid(0)) {
                        return held.dialect.prepareCommit(held.connection());
                    }
                    throw new SQLException("it no longer answers", "08006");
                } catch (SQLException problem) {
                    throw held.failure("cannot commit: ", problem);
                }
            });
        }
    }

    void commitCheckpoint() {
        if (isOpen && !commitsAtOnce) {
            hold("the commit", held -> {
                commit();
                return true;
            });
        }
    }

    /** After the checkpoint. */
    void settle() {
        try (link) {
            if (isOpen && isTracked) {
                hold("tidying up", held -> {
                    for (Progress progress : ledger.progresses()) {
                        commitTable().remove(progress.load);
                    }
                    held.dialect.commit(held.connection());
                    return true;
                });
            }
        } catch (JobFailure untidy) {
            // Nothing will look for these rows again.
        } finally {
            spillArea.close();
        }
    }

    /** Rolls back. */
    void close() {
        link.close();
        try (Link again = new Link(link.database, Link.Access.WRITE)) {
            ledger.close(!isCommitting);
            if (!kept.isEmpty()) {
                again.use(() -> repeatKept(again));
            }
        } finally {
            spillArea.close();
        }
    }

    private boolean repeatKept(Link again) throws SQLException {
        try {
            again.begin();
            for (Kept change : kept) {
                RecordBuffer records = new RecordBuffer(change.slots(), 0);
                change.rows().readInto(records, RowCodec.whole(change.slots()), new ByteSink(0));
                change.repeat().apply(again, records);
            }
            for (Progress progress : ledger.progresses()) {
                if (progress.needsRepeating() && progress.hasChanged) {
                    ledger.announceAutocommit(progress);
                }
            }
            again.dialect.commit(again.connection());
            return true;
        } catch (SQLException problem) {
            throw again.failure("cannot keep the changes that were made with autocommit: ", problem);
        }
    }

    private void open() throws SQLException {
        if (!isOpen && commitsAtOnce) {
            link.dialect.limitWaits(link.connection());
        } else if (!isOpen && isTracked) {
            commitTable = new CommitTable(link);
            if (!commitTable.exists()) {
                commitTable.create();
            }
        }
        isOpen = true;
    }

    private void save() throws SQLException {
        for (Progress progress : ledger.progresses()) {
            if (progress.isTracked() && progress.reached.count() > progress.saved.count()) {
                commitTable().move(progress.load, progress.saved, progress.reached);
                progress.saved = progress.reached;
            }
        }
    }

    private void commit() throws SQLException {
        save();
        ledger.announce(ledger.hasNews() ? link.dialect.prepareCommit(link.connection()) : "");
        isCommitting = true;
        try {
            link.dialect.commit(link.connection());
        } catch (SQLException problem) {
            if (!link.isLost(problem)) {
                isCommitting = false;
                ledger.withdraw();
            }
            throw link.failure("cannot commit: ", problem);
        }
        kept.clear();
        ledger.confirm();
        isCommitting = false;
    }

    private boolean survives(Savepoint probe) {
        try {
            link.connection().releaseSavepoint(probe);
            return true;
        } catch (SQLException gone) {
            return false;
        }
    }
}
