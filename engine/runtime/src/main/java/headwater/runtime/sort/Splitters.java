package headwater.runtime.sort;

import headwater.runtime.entry.Buckets;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.Pieces;
import headwater.runtime.memory.Pages;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Entries, drawn from a sample, that cut the sorted order into buckets of similar size. Ties go by input number, so
 * equal or skewed keys split as evenly as any others.
 */
final class Splitters implements Buckets.Classifier {
    private static final int SAMPLES_PER_BUCKET = 8;

    private final Pages pages;
    private final long[] addresses;
    /** Halved, so that any two can be subtracted, and padded to a power of two: the search then needs no branches. */
    private final long[] prefixes;

    Splitters(Pages pages, Pieces pieces, int buckets) {
        this.pages = pages;
        EntryList sample = sample(pieces, Math.max(1, pieces.count() / ((long) buckets * SAMPLES_PER_BUCKET)));
        new RadixSorter(pages).sort(sample);
        addresses = new long[buckets - 1];
        prefixes = new long[Integer.highestOneBit(buckets) * 2];
        Arrays.fill(prefixes, Long.MAX_VALUE >> 1);
        for (int index = 0; index < addresses.length; index++) {
            long address = sample.addresses[(int) ((index + 1L) * sample.count / buckets)];
            addresses[index] = address;
            prefixes[index] = Entries.prefix(pages.page(address), Pages.offset(address), 0) >> 1;
        }
    }

    @Override
    public int bucket(long tag, long address) {
        long prefix = tag >> 1;
        int below = 0;
        for (int step = prefixes.length >> 1; step > 0; step >>= 1) {
            below += step & (int) ((prefixes[below + step - 1] - prefix) >> 63);
        }
        return prefixes[below] == prefix ? amongTies(below, prefix, address) : below;
    }

    private int amongTies(int first, long prefix, long address) {
        byte[] page = pages.page(address);
        int low = first;
        int high = addresses.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            long splitter = addresses[middle];
            if (prefixes[middle] == prefix
                    && Entries.compare(pages.page(splitter), Pages.offset(splitter), page, Pages.offset(address)) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Uneven steps, so that no rhythm in the input can skew the sample. */
    private static EntryList sample(Pieces pieces, long averageStep) {
        SplittableRandom random = new SplittableRandom(1);
        EntryList sample = new EntryList(0);
        long next = 0;
        for (EntryList piece : pieces.all()) {
            for (; next < piece.count; next += 1 + random.nextLong(2 * averageStep - 1)) {
                sample.add(piece.tags[(int) next], piece.addresses[(int) next]);
            }
            next -= piece.count;
        }
        return sample;
    }
}
