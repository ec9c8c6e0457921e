package headwater.runtime.memory;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.failure.JobFailure;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Large byte arrays under one numbering, so that an address of {@value #ADDRESS_BITS} bits names a place in any of them.
 * Address 0 is never used. Each worker fills pages through its own {@link Arena}.
 */
public final class Pages {
    public static final int ADDRESS_BITS = 36;

    static final int ALIGNMENT = 8;

    private static final int OFFSET_BITS = 22;
    private static final int OFFSET_MASK = (1 << OFFSET_BITS) - 1;
    private static final byte[] RELEASED = new byte[0];

    static final int LARGEST_PAGE = ALIGNMENT << OFFSET_BITS;

    private static final int MOST_PAGES = 1 << (ADDRESS_BITS - OFFSET_BITS);

    /** Starts small, since a wide graph has thousands of these. */
    private volatile byte[][] pages = new byte[16][];

    private final Deque<Integer> freeNumbers = new ArrayDeque<>();
    private int nextNumber = 1;

    public byte[] page(long address) {
        return pages[(int) (address >>> OFFSET_BITS)];
    }

    public static int offset(long address) {
        return ((int) address & OFFSET_MASK) * ALIGNMENT;
    }

    static long address(long page, int offset) {
        return page + offset / ALIGNMENT;
    }

    /** Adds a page, and returns its first address. */
    long add(int bytes) {
        byte[] page = new byte[bytes + ByteSink.SLACK];
        synchronized (this) {
            int number = freeNumbers.isEmpty() ? nextNumber++ : freeNumbers.pop();
            if (number >= MOST_PAGES) {
                throw new JobFailure("too much is held in memory at once; lower max-core");
            }
            if (number == pages.length) {
                pages = Arrays.copyOf(pages, 2 * number);
            }
            pages[number] = page;
            return (long) number << OFFSET_BITS;
        }
    }

    int capacity(long page) {
        return page(page).length - ByteSink.SLACK;
    }

    synchronized void release(long page) {
        int number = (int) (page >>> OFFSET_BITS);
        pages[number] = RELEASED;
        freeNumbers.push(number);
    }
}
