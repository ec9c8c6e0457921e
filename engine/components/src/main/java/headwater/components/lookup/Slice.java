package headwater.components.lookup;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.LongPredicate;

/** The addresses of some rows, as a part of an array. */
final class Slice {
    private final long[] single = new long[1];

    long[] addresses = single;
    int from;
    int to;

    Slice set(long[] all, int start, int end) {
        addresses = all;
        from = start;
        to = end;
        return this;
    }

    void setOnly(long address) {
        single[0] = address;
        set(single, 0, 1);
    }

    void clear() {
        to = from;
    }

    int size() {
        return to - from;
    }

    long get(int index) {
        return addresses[from + index];
    }

    /** Drops the rows before the first that passes. All after that one must pass too. */
    void startAt(LongPredicate test) {
        from = firstPassing(test);
    }

    /** Drops the first row that passes, and the rest, which must pass too. */
    void endAt(LongPredicate test) {
        to = firstPassing(test);
    }

    /** Sorts stably, in the array itself. */
    void sort(Comparator<Long> order) {
        Long[] boxed = new Long[size()];
        Arrays.setAll(boxed, this::get);
        Arrays.sort(boxed, order);
        for (int index = 0; index < boxed.length; index++) {
            addresses[from + index] = boxed[index];
        }
    }

    private int firstPassing(LongPredicate test) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(addresses[middle])) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
