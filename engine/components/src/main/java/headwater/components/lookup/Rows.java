package headwater.components.lookup;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.value.RecordRegister;
import headwater.runtime.entry.Entries;
import headwater.runtime.entry.EntryList;
import headwater.runtime.entry.KeyBytes;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.memory.Arena;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;
import headwater.runtime.memory.RowCodec;

/**
 * A lookup file's records, as entries whose key is the exact part of the lookup's. The payload holds the place and size
 * of the key's group (in its first entry only), the ends of an interval, and the row. Addresses rise in file order.
 */
final class Rows {
    private static final int GROUP_START = 0;
    private static final int GROUP_SIZE = 4;
    private static final int BOTTOM_LENGTH = 8;
    private static final int TOP_LENGTH = 12;
    private static final int ENDS = 16;

    final Pages pages = new Pages();
    private final RowCodec codec;
    private final Arena arena;

    Rows(int slots, Budget budget) {
        codec = RowCodec.whole(slots);
        arena = new Arena(pages, budget);
    }

    /** Adds a record whose keys have just been encoded, and returns its address. */
    long add(LookupKeys keys, RecordBuffer records, int record, long number) {
        int row = codec.size(records, record);
        int payload = ENDS + keys.bottom.size + keys.top.size + row;
        long address = arena.allocate(Entries.HEADER + keys.exact.size + payload);
        arena.charge(EntryList.OVERHEAD_BYTES + KeyTable.BYTES_PER_ENTRY);
        byte[] page = pages.page(address);
        int at = Entries.start(page, Pages.offset(address), number, keys.exact.data, 0, keys.exact.size, payload);
        Words.putInt(page, at + GROUP_SIZE, 0);
        Words.putInt(page, at + BOTTOM_LENGTH, keys.bottom.size);
        Words.putInt(page, at + TOP_LENGTH, keys.top.size);
        System.arraycopy(keys.bottom.data, 0, page, at + ENDS, keys.bottom.size);
        System.arraycopy(keys.top.data, 0, page, at + ENDS + keys.bottom.size, keys.top.size);
        codec.pack(records, record, row, page, at + payload - row);
        return address;
    }

    /** The row's place in the file, from 0. */
    long number(long address) {
        return Entries.number(pages.page(address), Pages.offset(address));
    }

    void close() {
        arena.close();
    }

    /** Rows never change, so the register can view one where it lies. */
    void view(long address, RecordRegister into) {
        byte[] page = pages.page(address);
        int[] bounds = into.ownBounds();
        int at = Entries.payload(page, Pages.offset(address));
        codec.locate(
                page, at + ENDS + Words.getInt(page, at + BOTTOM_LENGTH) + Words.getInt(page, at + TOP_LENGTH), bounds);
        into.view(page, bounds, 0);
    }

    void unpack(long address, RecordBuffer into) {
        codec.unpack(pages.page(address), top(address) + get(address, TOP_LENGTH), into);
    }

    int groupStart(long first) {
        return get(first, GROUP_START);
    }

    int groupSize(long first) {
        return get(first, GROUP_SIZE);
    }

    void setGroup(long first, int start, int size) {
        Words.putInt(pages.page(first), payload(first) + GROUP_START, start);
        Words.putInt(pages.page(first), payload(first) + GROUP_SIZE, size);
    }

    int compareKeys(long address, long other) {
        return Entries.compare(pages.page(address), Pages.offset(address), pages.page(other), Pages.offset(other));
    }

    int compareKey(long address, ByteSink key) {
        byte[] page = pages.page(address);
        int at = Pages.offset(address);
        return KeyBytes.compare(page, at + Entries.HEADER, Entries.keyLength(page, at), key.data, 0, key.size);
    }

    int compareBottoms(long address, long other) {
        return compareBottom(address, pages.page(other), payload(other) + ENDS, get(other, BOTTOM_LENGTH));
    }

    int compareBottom(long address, byte[] value, int from, int length) {
        return KeyBytes.compare(
                pages.page(address), payload(address) + ENDS, get(address, BOTTOM_LENGTH), value, from, length);
    }

    int compareTops(long address, long other) {
        return compareTop(address, pages.page(other), top(other), get(other, TOP_LENGTH));
    }

    int compareTop(long address, byte[] value, int from, int length) {
        return KeyBytes.compare(pages.page(address), top(address), get(address, TOP_LENGTH), value, from, length);
    }

    private int top(long address) {
        return payload(address) + ENDS + get(address, BOTTOM_LENGTH);
    }

    private int payload(long address) {
        return Entries.payload(pages.page(address), Pages.offset(address));
    }

    private int get(long address, int field) {
        return Words.getInt(pages.page(address), payload(address) + field);
    }
}
