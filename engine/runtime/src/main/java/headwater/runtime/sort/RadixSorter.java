package headwater.runtime.sort;

import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.memory.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts a list whose tags are key prefixes, stably. It splits on the highest bits in which the prefixes differ, and
 * looks at the entries themselves only to fetch the next eight bytes of keys that have tied so far.
 */
final class RadixSorter {
    private static final int INSERTION_LIMIT = 24;
    private static final int MOST_BITS = 11;

    private final Pages pages;
    private final EntryList scratch = new EntryList(0);
    private final List<int[]> endsByLevel = new ArrayList<>();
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
        if (entries.count > 1) {
            sort(0, entries.count, 0, 0);
        }
    }

    private void sort(int from, int to, int keyOffset, int level) {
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
            sortTies(from, to, offset, level);
            return;
        }
        int bits = Math.min(MOST_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from) - 1);
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        int[] ends = split(from, to, shift, 1 << bits, level);
        for (int digit = 0, start = from; start < to; digit++) {
            if (ends[digit] - start > 1) {
                sort(start, ends[digit], offset, level + 1);
            }
            start = ends[digit];
        }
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

    private int[] split(int from, int to, int shift, int digits, int level) {
        if (level == endsByLevel.size()) {
            endsByLevel.add(new int[1 << MOST_BITS]);
        }
        int[] next = endsByLevel.get(level);
        Arrays.fill(next, 0, digits, 0);
        for (int index = from; index < to; index++) {
            next[digit(tags[index], shift, digits)]++;
        }
        for (int digit = 0, start = from; digit < digits; digit++) {
            int size = next[digit];
            next[digit] = start;
            start += size;
        }
        for (int index = from; index < to; index++) {
            int place = next[digit(tags[index], shift, digits)]++;
            scratch.tags[place] = tags[index];
            scratch.addresses[place] = addresses[index];
        }
        System.arraycopy(scratch.tags, from, tags, from, to - from);
        System.arraycopy(scratch.addresses, from, addresses, from, to - from);
        return next;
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

    private void sortTies(int from, int to, int offset, int level) {
        for (int start = from; start < to; ) {
            int end = start + 1;
            while (end < to && tags[end] == tags[start]) {
                end++;
            }
            if (end - start > 1) {
                sort(start, end, offset, level);
            }
            start = end;
        }
    }
}
