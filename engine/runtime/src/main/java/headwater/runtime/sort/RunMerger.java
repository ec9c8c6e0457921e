package headwater.runtime.sort;

import headwater.runtime.entry.Entries;
import java.util.List;

/** Steps through several runs as one, with a tree of losers. Entries that tie come from the earlier run first. */
final class RunMerger {
    private final Run.Reader[] readers;
    private final boolean[] ended;
    /** Each run's current prefix, or the largest once it has ended, so that most matches are one comparison. */
    private final long[] prefixes;
    /** The run that lost at each inner node; the overall winner is at 0. */
    private final int[] tree;

    private boolean started;

    RunMerger(List<Run> runs, int bufferBytes) {
        readers = new Run.Reader[runs.size()];
        for (int run = 0; run < readers.length; run++) {
            readers[run] = new Run.Reader(runs.get(run), bufferBytes);
        }
        ended = new boolean[readers.length];
        prefixes = new long[readers.length];
        tree = new int[readers.length];
    }

    /** Moves to the next entry, if there is one. */
    boolean next() {
        if (readers.length == 0) {
            return false;
        }
        if (!started) {
            started = true;
            tree[0] = playFirstRound(1);
        } else if (!ended[tree[0]]) {
            replay(tree[0]);
        }
        return !ended[tree[0]];
    }

    byte[] page() {
        return readers[tree[0]].page();
    }

    int at() {
        return readers[tree[0]].at;
    }

    private int playFirstRound(int node) {
        if (node >= readers.length) {
            advance(node - readers.length);
            return node - readers.length;
        }
        int left = playFirstRound(2 * node);
        int right = playFirstRound(2 * node + 1);
        boolean leftWins = beats(left, right);
        tree[node] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private void replay(int run) {
        advance(run);
        int winner = run;
        for (int node = (run + readers.length) / 2; node > 0; node /= 2) {
            int rival = tree[node];
            if (beats(rival, winner)) {
                tree[node] = winner;
                winner = rival;
            }
        }
        tree[0] = winner;
    }

    private void advance(int run) {
        ended[run] = !readers[run].next();
        prefixes[run] = ended[run] ? Long.MAX_VALUE : readers[run].prefix;
    }

    private boolean beats(int run, int rival) {
        return prefixes[run] != prefixes[rival] ? prefixes[run] < prefixes[rival] : breaksTie(run, rival);
    }

    private boolean breaksTie(int run, int rival) {
        if (ended[run] || ended[rival]) {
            return !ended[run];
        }
        int order = Entries.compare(readers[run].page(), readers[run].at, readers[rival].page(), readers[rival].at);
        return order != 0 ? order < 0 : run < rival;
    }
}
