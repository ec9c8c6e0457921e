package headwater.runtime.memory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** One worker's share of some {@link Pages}: hands out space in order, and counts it against a budget. */
public final class Arena {
    /** The address returned when the budget has no room. */
    public static final long FULL = 0;

    private static final int SMALLEST_PAGE = 4096;
    private static final int PAGES_PER_SHARE = 8;
    private static final int GROWTH = 4;

    private final Pages pages;
    private final Budget budget;
    private final int largestPage;
    private final List<Long> filled = new ArrayList<>();
    private final Deque<Long> spare = new ArrayDeque<>();
    private int nextPageBytes = SMALLEST_PAGE;
    private long pageBytes;
    private long otherBytes;
    private long page;
    private int capacity;
    private int used;

    public Arena(Pages pages, Budget budget) {
        this.pages = pages;
        this.budget = budget;
        long share = budget.limit() / budget.workers() / PAGES_PER_SHARE;
        largestPage = (int) Math.max(SMALLEST_PAGE, Math.min(Pages.LARGEST_PAGE, share));
    }

    /** The address of that many bytes, or {@link #FULL}. After {@link #clear} they hold old contents. */
    public long tryAllocate(int bytes) {
        return allocate(bytes, false);
    }

    /** As {@link #tryAllocate}, for what cannot go anywhere else: it may pass the budget. */
    public long allocate(int bytes) {
        return allocate(bytes, true);
    }

    /** Whether the contents have outgrown one page. */
    public boolean hasTurnedPage() {
        return filled.size() > 1;
    }

    /** Counts memory that belongs with the arena's contents, such as an index of them. */
    public void charge(long bytes) {
        otherBytes += bytes;
        budget.take(bytes);
    }

    /** Forgets the contents, and keeps the pages for reuse as far as the budget allows. */
    public void clear() {
        budget.giveBack(otherBytes);
        otherBytes = 0;
        for (long full : filled) {
            if (pages.capacity(full) > largestPage || budget.isExceeded()) {
                release(full);
            } else {
                spare.add(full);
            }
        }
        filled.clear();
        capacity = 0;
        used = 0;
    }

    /** Gives everything back. */
    public void close() {
        clear();
        while (!spare.isEmpty()) {
            release(spare.pop());
        }
    }

    private long allocate(int bytes, boolean always) {
        int aligned = (bytes + Pages.ALIGNMENT - 1) & -Pages.ALIGNMENT;
        if (aligned > capacity - used && !turnPage(aligned, always)) {
            return FULL;
        }
        long address = Pages.address(page, used);
        used += aligned;
        return address;
    }

    private boolean turnPage(int needed, boolean always) {
        while (!spare.isEmpty() && pages.capacity(spare.getFirst()) < needed) {
            release(spare.pop());
        }
        if (spare.isEmpty()) {
            int bytes = Math.max(needed, nextPageBytes);
            if (always) {
                budget.take(bytes);
            } else if (!budget.tryTake(bytes, pageBytes)) {
                return false;
            }
            pageBytes += bytes;
            nextPageBytes = Math.min(largestPage, nextPageBytes * GROWTH);
            spare.push(pages.add(bytes));
        }
        page = spare.pop();
        filled.add(page);
        capacity = pages.capacity(page);
        used = 0;
        return true;
    }

    private void release(long released) {
        int bytes = pages.capacity(released);
        pageBytes -= bytes;
        budget.giveBack(bytes);
        pages.release(released);
    }
}
