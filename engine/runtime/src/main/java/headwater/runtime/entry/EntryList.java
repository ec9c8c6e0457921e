package headwater.runtime.entry;

import java.util.Arrays;

/** Addresses of entries, each with a tag that saves looking at the entry: its key's prefix or hash. */
public final class EntryList {
    /** What an entry costs outside its page: it is on up to two lists, and in a table or a sort's scratch space. */
    public static final int OVERHEAD_BYTES = 48;

    public long[] tags;
    public long[] addresses;
    public int count;

    public EntryList(int capacity) {
        tags = new long[capacity];
        addresses = new long[capacity];
    }

    public void add(long tag, long address) {
        reserve(count + 1);
        tags[count] = tag;
        addresses[count++] = address;
    }

    public void addAll(EntryList source, int from, int to) {
        reserve(count + to - from);
        System.arraycopy(source.tags, from, tags, count, to - from);
        System.arraycopy(source.addresses, from, addresses, count, to - from);
        count += to - from;
    }

    public void reserve(int capacity) {
        if (capacity > tags.length) {
            int grown = Math.max(capacity, 2 * tags.length);
            tags = Arrays.copyOf(tags, grown);
            addresses = Arrays.copyOf(addresses, grown);
        }
    }

    /** Moves the contents to a new list of just their size. */
    public EntryList drain() {
        EntryList copy = copy();
        count = 0;
        return copy;
    }

    EntryList copy() {
        EntryList copy = new EntryList(count);
        copy.addAll(this, 0, count);
        return copy;
    }
}
