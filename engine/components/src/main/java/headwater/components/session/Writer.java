package headwater.components.session;

import headwater.runtime.journal.Commits;
import java.util.List;

/**
 * One partition of a component that changes a database, as the job's {@link Commits} know it.
 *
 * @param fingerprint differs if it would put its records elsewhere
 */
record Writer(String label, int partition, int partitions, Use use, String fingerprint) {
    String key() {
        return label + "#" + partition;
    }

    String name() {
        return label + (partitions > 1 ? ", partition " + partition : "");
    }

    String deed(long count) {
        return use.database().masker().apply(name() + ": " + use.deed(count));
    }

    /** @param count how far the load is known to be committed; its row in the commit table may say more */
    Commits.Entry entry(String load, long count, boolean isExact) {
        return new Commits.Entry(
                Commits.Standing.RESUMABLE,
                deed(count)
                        + (isExact ? "" : ", and as many more as " + CommitTable.NAME + " says of the load " + load),
                List.of(load, Long.toString(count), fingerprint));
    }

    static String loadOf(Commits.Entry entry) {
        return entry.evidence().get(0);
    }

    static long countOf(Commits.Entry entry) {
        return Long.parseLong(entry.evidence().get(1));
    }

    boolean canResume(Commits.Entry entry) {
        return entry.evidence().get(2).equals(fingerprint);
    }
}
