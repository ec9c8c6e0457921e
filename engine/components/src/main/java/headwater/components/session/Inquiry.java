package headwater.components.session;

import headwater.components.jdbc.Dialect;
import headwater.components.jdbc.Link;
import headwater.graph.database.Database;
import headwater.runtime.journal.Commits;
import headwater.runtime.journal.Commits.Entry;
import headwater.runtime.journal.Commits.Standing;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/**
 * Asks the databases what became of an earlier attempt's commits, and notes the answers.
 *
 * @param databases by fingerprint
 * @param writers by key
 */
record Inquiry(Commits commits, Map<String, Database> databases, Map<String, Writer> writers) {
    void run() {
        for (Map.Entry<String, Entry> each : commits.entries().entrySet()) {
            Entry entry = each.getValue();
            if (entry.standing() == Standing.IN_DOUBT) {
                settleDoubt(each.getKey(), entry);
            } else if (!entry.evidence().isEmpty()) {
                findMark(each.getKey(), entry);
            }
        }
    }

    private void settleDoubt(String key, Entry entry) {
        Database database = databases.get(entry.evidence().get(0));
        String transaction = entry.evidence().get(1);
        if (database == null || transaction.isEmpty()) {
            return;
        }
        Dialect.Fate fate;
        try (Link link = new Link(database, Link.Access.READ)) {
            fate = link.use(() -> {
                try {
                    return link.dialect.fateOf(link.connection(), transaction);
                } catch (SQLException neverHeardOfIt) {
                    return Dialect.Fate.UNKNOWN;
                }
            });
        }
        if (fate == Dialect.Fate.COMMITTED) {
            commits.put(Ledger.settledKey(key), new Entry(Standing.FINAL, entry.deed(), List.of()));
        }
        if (fate != Dialect.Fate.UNKNOWN) {
            commits.remove(key);
        }
    }

    /** An entry keeps its evidence while no writer can go on from it, so that undoing an edit is enough. */
    private void findMark(String key, Entry entry) {
        Writer writer = writers.get(key);
        String obstacle = "its component has been renamed, or has another database, table or layout";
        if (writer != null && writer.canResume(entry)) {
            long count;
            try (Link link = new Link(writer.use().database(), Link.Access.READ)) {
                count = link.use(() -> {
                    CommitTable table = new CommitTable(link);
                    return table.exists() ? table.mark(Writer.loadOf(entry)).count() : 0L;
                });
            }
            if (count >= Writer.countOf(entry)) {
                commits.put(key, writer.entry(Writer.loadOf(entry), count, true));
                return;
            }
            obstacle = CommitTable.NAME + " no longer says so";
        }
        if (entry.standing() == Standing.RESUMABLE) {
            commits.put(key, new Entry(Standing.FINAL, entry.deed() + ", but " + obstacle, entry.evidence()));
        }
    }
}
