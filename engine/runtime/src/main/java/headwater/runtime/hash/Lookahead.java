package headwater.runtime.hash;

import headwater.runtime.entry.Prefetcher;
import headwater.runtime.memory.Pages;

/** Brings into the cache the slots and entries that the next few searches will need. */
public final class Lookahead {
    private final Prefetcher prefetcher;
    private final long[] found = new long[Prefetcher.STRIDE];

    public Lookahead(Pages pages, long entryBytes) {
        prefetcher = new Prefetcher(pages, entryBytes);
    }

    /** Takes at most {@link Prefetcher#STRIDE} hashes. */
    public void fetch(KeyLookup lookup, long[] hashes, int from, int to) {
        for (int index = from; index < to; index++) {
            found[index - from] = lookup.firstSlot(hashes[index]);
        }
        for (int index = from; index < to; index++) {
            found[index - from] = lookup.candidate(hashes[index]);
        }
        prefetcher.fetch(found, 0, to - from);
    }
}
