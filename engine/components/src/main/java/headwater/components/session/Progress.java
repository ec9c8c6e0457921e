package headwater.components.session;

import headwater.components.session.CommitTable.Mark;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.journal.Commits;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * How far one partition of a writer has got with its records or statements, and how far an earlier attempt committed.
 * Its writer calls it while it {@linkplain Session#hold holds} the session, unless a method says otherwise.
 */
public final class Progress {
    final Writer writer;
    final String load;

    /** Whether a rerun may go on after it without asking. */
    final boolean isResumable;

    private final Session session;
    private Mark earlier = Mark.START;
    Mark reached = Mark.START;
    Mark saved = Mark.START;
    volatile Mark committed = Mark.START;
    boolean hasChanged;
    boolean isNoted;

    Progress(Session session, Writer writer, Commits.@Nullable Entry last, boolean isResumable) {
        this.session = session;
        this.writer = writer;
        this.isResumable = isResumable;
        isNoted = last != null;
        load = last == null ? UUID.randomUUID().toString() : Writer.loadOf(last);
        committed = last == null ? Mark.START : new Mark(Writer.countOf(last), 0);
    }

    /** What one record or statement adds to a digest, in which order does not count. */
    public static long digest(byte[] data, int from, int to) {
        CRC32C checksum = new CRC32C();
        checksum.update(data, from, to - from);
        long mixed = (checksum.getValue() << Integer.SIZE | (to - from)) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    public Session session() {
        return session;
    }

    /** Whether digests are needed. It may be called at any time. */
    public boolean isTracked() {
        return session.isTracked && !writer.use().autocommit() && writer.use().role() != Use.Role.LOOKS_UP_AND_WRITES;
    }

    /** To be called first. Returns how many records or statements are committed already, and are to be passed over. */
    public long resume() throws SQLException {
        if (isNoted && isTracked()) {
            earlier = session.commitTable().mark(load);
            reached = earlier;
            saved = earlier;
            committed = earlier;
            hasChanged = earlier.count() > 0;
        }
        return earlier.count();
    }

    /** The reasons for which some of those were rejected, by record number. */
    public Map<Long, String> earlierRejects(long first, long last) throws SQLException {
        return session.commitTable().notes(load, first, last);
    }

    /** Throws unless what was passed over is what was committed. It needs no hold. */
    public void requireSame(long count, long digest) {
        if (count != earlier.count() || digest != earlier.digest()) {
            throw new JobFailure("an earlier attempt committed " + writer.use().deed(earlier.count()) + ", but "
                    + (count < earlier.count()
                            ? "there are now only " + count
                            : "those are not the same now, or come in another order")
                    + ", so it cannot go on after them. Put the table right, and begin again with --restart");
        }
    }

    /**
     * Says that so many are done.
     *
     * @param changes whether those since the last call changed anything
     * @param rejects the reasons for which some of them were refused, by record number
     */
    public void reach(long count, long digest, boolean changes, Map<Long, String> rejects) throws SQLException {
        reached = new Mark(count, digest);
        hasChanged |= changes;
        if (isTracked() && !rejects.isEmpty()) {
            session.commitTable().add(load, rejects);
        }
    }

    /**
     * Whether it is to survive a rollback although it shares the job's connection, so that its writer must hand each
     * change to {@link Session#repeatAfterRollback}. It may be called at any time.
     */
    public boolean needsRepeating() {
        return writer.use().autocommit() && !session.commitsAtOnce;
    }
}
