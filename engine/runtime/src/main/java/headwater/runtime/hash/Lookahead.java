package headwater.runtime.hash;

import headwater.runtime.entry.Prefetcher;
import headwater.runtime.memory.Pages;

/** Brings into the cache the slots and entries that the next few searches will need. */
public final class Lookahead {
    private final Prefetcher prefetcher;
    private final long[] distinct = new long[Prefetcher.STRIDE];
    private final long[] found = new long[Prefetcher.STRIDE];

    public Lookahead(Pages pages, long entryBytes) {
        prefetcher = new Prefetcher(pages, entryBytes);
    }

    /** Takes at most {@link Prefetcher#STRIDE} hashes. */
    public void fetch(KeyLookup lookup, long[] hashes, int from, int to) {
        int count = 0;
        long previous = ~hashes[from];
        for (int index = from; index < to; index++) {
            // Records of one key often come together. A branch on that would be mispredicted.
            long difference = hashes[index] ^ previous;
            previous = hashes[index];
            distinct[count] = previous;
            count += (int) ((difference | -difference) >>> 63);
        }
        for (int index = 0; index < count; index++) {
            found[index] = lookup.touchSlots(distinct[index]);
        }
        for (int index = 0; index < count; index++) {
            found[index] = lookup.candidate(distinct[index]);
        }
        prefetcher.fetch(found, 0, count);
    }
}
