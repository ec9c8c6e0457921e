package headwater.runtime.entry;

import headwater.runtime.memory.Pages;

/**
 * Reads memory that is about to be needed. In a loop that does nothing else the cache misses overlap, where in the loop
 * that does the work each would be waited for in turn. Java has no prefetch instruction, so the values are summed.
 */
public final class Prefetcher {
    /** How many entries to fetch ahead: enough to overlap, few enough to stay in the first-level cache. */
    public static final int STRIDE = 64;

    private static final int CACHE_LINE = 64;
    private static final int MOST_BYTES = 4 * CACHE_LINE;

    private final Pages pages;
    private final int bytes;

    @SuppressWarnings("UnusedVariable") // Storing the sum keeps the compiler from removing the reads.
    private long sum;

    /** @param entryBytes how much of an entry is usually read */
    public Prefetcher(Pages pages, long entryBytes) {
        this.pages = pages;
        bytes = (int) Math.min(MOST_BYTES, entryBytes);
    }

    /** Addresses of 0 are skipped. */
    public void fetch(long[] addresses, int from, int to) {
        long read = 0;
        for (int index = from; index < to; index++) {
            long address = addresses[index];
            if (address != 0) {
                byte[] page = pages.page(address);
                int start = Pages.offset(address);
                int last = Math.min(start + bytes, page.length) - 1;
                read += page[start]
                        + page[Math.min(start + CACHE_LINE, last)]
                        + page[Math.min(start + 2 * CACHE_LINE, last)]
                        + page[last];
            }
        }
        sum += read;
    }
}
