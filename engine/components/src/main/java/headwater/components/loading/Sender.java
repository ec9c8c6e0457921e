package headwater.components.loading;

import headwater.components.jdbc.Link;
import headwater.components.session.Progress;
import headwater.dml.bytes.RecordBuffer;
import headwater.runtime.operator.Threshold;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Applies one partition's chunks. A stretch of records that the database refuses is undone and tried in halves, until
 * the record at fault stands alone; after each success the stretch doubles again.
 */
final class Sender {
    private static final int WIDEST = 1 << 30;

    private final Action action;
    private final Threshold threshold;
    private final Progress progress;
    private final long commitNumber;
    private int width = WIDEST;
    private long rejects;
    private boolean hasGivenUp;

    Sender(Action action, Threshold threshold, Progress progress, long commitNumber) {
        this.action = action;
        this.threshold = threshold;
        this.progress = progress;
        this.commitNumber = commitNumber;
    }

    /** Counts a reject of an earlier attempt. */
    void countReject() {
        rejects++;
    }

    /** To be called while the session is held. */
    Chunk send(Link link, Chunk chunk) throws SQLException {
        int done = apply(link, chunk);
        chunk.faults.tailMap(done, true).clear();
        Map<Long, String> reasons = new HashMap<>();
        chunk.faults.forEach((record, reason) ->
                reasons.put(chunk.preceding + record + 1, link.database.masker().apply(reason)));
        progress.reach(chunk.preceding + done, chunk.digest, done > reasons.size(), reasons);
        if (progress.needsRepeating()) {
            keep(chunk, done);
        }
        if (hasGivenUp) {
            progress.session().doom();
        } else if (commitNumber > 0 && (chunk.preceding + done) % commitNumber == 0) {
            progress.session().commitSoFar();
        }
        return chunk;
    }

    /**
     * Returns how many records it got through. The runtime judges rejects too late to hold a commit back, so the
     * threshold is applied here as well.
     */
    private int apply(Link link, Chunk chunk) throws SQLException {
        int widest = link.hasSavepoints() ? WIDEST : 1;
        int from = 0;
        while (from < chunk.records.count && !hasGivenUp) {
            int to = Math.min(chunk.records.count, from + Math.min(width, widest));
            String refusal = attempt(link, chunk, from, to);
            width = refusal == null ? (int) Math.min(WIDEST, 2L * width) : Math.max(1, (to - from) / 2);
            if (refusal != null && to - from > 1) {
                continue;
            }
            if (refusal != null) {
                chunk.faults.put(from, refusal);
            }
            for (int record : chunk.faults.subMap(from, to).keySet()) {
                hasGivenUp |= threshold.isExceeded(++rejects, chunk.preceding + record + 1);
            }
            from = to;
        }
        return from;
    }

    /** Null if it worked, and otherwise the database's reason. */
    private @Nullable String attempt(Link link, Chunk chunk, int from, int to) throws SQLException {
        try {
            link.attempt(() -> {
                action.apply(link, chunk, from, to);
                return true;
            });
            return null;
        } catch (SQLException problem) {
            if (!link.dialect.isRowFault(problem)) {
                throw problem;
            }
            return link.reason(problem);
        }
    }

    private void keep(Chunk chunk, int done) {
        RecordBuffer loaded = new RecordBuffer(chunk.records.slots, 0);
        for (int record = 0; record < done; record++) {
            if (!chunk.faults.containsKey(record)) {
                loaded.add(chunk.records, record);
            }
        }
        progress.session()
                .repeatAfterRollback(
                        loaded, (link, records) -> action.apply(link, new Chunk(records), 0, records.count));
    }
}
