package headwater.runtime.hash;

import headwater.runtime.entry.Entries;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.memory.Pages;

/**
 * Entries by key, with open addressing. A slot is one word: the high bits of the key's hash, which also give its place,
 * and the entry's address.
 */
public final class KeyTable implements KeyLookup {
    /** The most that an entry costs, just after the table has grown. */
    public static final int BYTES_PER_ENTRY = 3 * Long.BYTES;

    private static final int HASH_BITS = Long.SIZE - Pages.ADDRESS_BITS;
    private static final long ADDRESS_MASK = (1L << Pages.ADDRESS_BITS) - 1;
    private static final int FEWEST_BITS = 4;
    private static final int USUAL_PROBES = 4;
    /** A table this small is kept nearly empty, since there a mispredicted second probe is most of a search's cost. */
    private static final int FEW_SLOTS = 1 << 11;

    private final Pages pages;
    private long[] slots;
    private int shift;
    private int count;

    public KeyTable(Pages pages, int expected) {
        this.pages = pages;
        int bits = Math.max(FEWEST_BITS, Long.SIZE - Long.numberOfLeadingZeros(expected * 3L / 2));
        slots = new long[1 << bits];
        shift = Long.SIZE - bits;
    }

    public int count() {
        return count;
    }

    @Override
    public long candidate(long hash) {
        int mask = slots.length - 1;
        for (int index = (int) (hash >>> shift); ; index = (index + 1) & mask) {
            long slot = slots[index];
            if (slot == 0 || (slot ^ hash) >>> Pages.ADDRESS_BITS == 0) {
                return slot & ADDRESS_MASK;
            }
        }
    }

    @Override
    public long touchSlots(long hash) {
        int index = (int) (hash >>> shift);
        return slots[index] | slots[(index + USUAL_PROBES) & (slots.length - 1)];
    }

    @Override
    public long find(long hash, byte[] key, int from, int length) {
        int mask = slots.length - 1;
        for (int index = (int) (hash >>> shift); ; index = (index + 1) & mask) {
            long slot = slots[index];
            long address = slot & ADDRESS_MASK;
            if (slot == 0
                    || ((slot ^ hash) >>> Pages.ADDRESS_BITS == 0
                            && Entries.hasKey(pages.page(address), Pages.offset(address), key, from, length))) {
                return address;
            }
        }
    }

    /** Adds an entry whose key is not in the table. */
    public void add(long hash, long address) {
        if (++count > (slots.length <= FEW_SLOTS ? slots.length / 32 : slots.length - slots.length / 3)) {
            grow();
        }
        place((hash & ~ADDRESS_MASK) | address);
    }

    /** Puts an entry in the place of one with the same key. */
    public void replace(long hash, long old, long address) {
        int index = (int) (hash >>> shift);
        while ((slots[index] & ADDRESS_MASK) != old) {
            index = (index + 1) & (slots.length - 1);
        }
        slots[index] = (hash & ~ADDRESS_MASK) | address;
    }

    private void place(long slot) {
        int index = (int) (slot >>> shift);
        while (slots[index] != 0) {
            index = (index + 1) & (slots.length - 1);
        }
        slots[index] = slot;
    }

    private void grow() {
        if (Long.SIZE - shift == HASH_BITS) {
            throw new JobFailure("too many keys are held in memory at once; lower max-core");
        }
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        for (long slot : old) {
            if (slot != 0) {
                place(slot);
            }
        }
    }
}
