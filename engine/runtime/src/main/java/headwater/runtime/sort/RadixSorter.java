package headwater.runtime.sort;

import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.memory.Pages;
import java.util.Arrays;

/**
 * Sorts a list whose tags are key prefixes, stably. It splits on the highest bits in which the prefixes differ, and
 * looks at the entries themselves only to fetch the next eight bytes of keys that have tied so far.
 */
final class RadixSorter {
    private static final int INSERTION_LIMIT = 24;
    private static final int MOST_BITS = 11;

    private final Pages pages;
    private final EntryList scratch = new EntryList(0);
    private final int[] places = new int[1 << MOST_BITS];

    /** Ranges still to sort, as start, end and key offset. Recursion would take the JIT several times as long. */
    private int[] pending = new int[3 << MOST_BITS];

    private int pendingSize;
    private long[] tags = new long[0];
    private long[] addresses = tags;

    RadixSorter(Pages pages) {
        this.pages = pages;
    }

    /** The tags mean nothing afterwards. */
    void sort(EntryList entries) {
        scratch.reserve(entries.count);
        tags = entries.tags;
        addresses = entries.addresses;
        schedule(0, entries.count, 0);
        while (pendingSize > 0) {
            pendingSize -= 3;
            sort(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2]);
        }
    }

    private void schedule(int from, int to, int keyOffset) {
        if (to - from > 1) {
            if (pendingSize == pending.length) {
                pending = Arrays.copyOf(pending, 2 * pending.length);
            }
            pending[pendingSize++] = from;
            pending[pendingSize++] = to;
            pending[pendingSize++] = keyOffset;
        }
    }

    private void sort(int from, int to, int keyOffset) {
        int offset = keyOffset;
        long differing = differingBits(from, to);
        while (differing == 0) {
            offset += Long.BYTES;
            if (!loadPrefixes(from, to, offset)) {
                return;
            }
            differing = differingBits(from, to);
        }
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(from, to);
            scheduleTies(from, to, offset);
            return;
        }
        int bits = Math.min(MOST_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from) - 1);
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        count(from, to, shift, 1 << bits);
        scheduleDigits(from, 1 << bits, offset);
        scatter(from, to, shift, 1 << bits);
    }

    private long differingBits(int from, int to) {
        long first = tags[from];
        long differing = 0;
        for (int index = from + 1; index < to; index++) {
            differing |= tags[index] ^ first;
        }
        return differing;
    }

    /** Returns false if the keys, equal so far, have ended. If one has then all have, as none begins another. */
    private boolean loadPrefixes(int from, int to, int offset) {
        if (Entries.keyLength(pages.page(addresses[from]), Pages.offset(addresses[from])) <= offset) {
            return false;
        }
        for (int index = from; index < to; index++) {
            tags[index] = Entries.prefix(pages.page(addresses[index]), Pages.offset(addresses[index]), offset);
        }
        return true;
    }

    private void count(int from, int to, int shift, int digits) {
        Arrays.fill(places, 0, digits, 0);
        for (int index = from; index < to; index++) {
            places[digit(tags[index], shift, digits)]++;
        }
    }

    /** Turns the counts into the place where each digit's entries start. */
    private void scheduleDigits(int from, int digits, int offset) {
        for (int digit = 0, start = from; digit < digits; digit++) {
            int end = start + places[digit];
            schedule(start, end, offset);
            places[digit] = start;
            start = end;
        }
    }

    private void scatter(int from, int to, int shift, int digits) {
        for (int index = from; index < to; index++) {
            int place = places[digit(tags[index], shift, digits)]++;
            scratch.tags[place] = tags[index];
            scratch.addresses[place] = addresses[index];
        }
        System.arraycopy(scratch.tags, from, tags, from, to - from);
        System.arraycopy(scratch.addresses, from, addresses, from, to - from);
    }

    private static int digit(long prefix, int shift, int digits) {
        return (int) ((prefix ^ Long.MIN_VALUE) >>> shift) & (digits - 1);
    }

    private void insertionSort(int from, int to) {
        for (int index = from + 1; index < to; index++) {
            long tag = tags[index];
            long address = addresses[index];
            int place = index;
            for (; place > from && tags[place - 1] > tag; place--) {
                tags[place] = tags[place - 1];
                addresses[place] = addresses[place - 1];
            }
            tags[place] = tag;
            addresses[place] = address;
        }
    }

    private void scheduleTies(int from, int to, int offset) {
        for (int start = from; start < to; ) {
            int end = start + 1;
            while (end < to && tags[end] == tags[start]) {
                end++;
            }
            schedule(start, end, offset);
            start = end;
        }
    }
}
