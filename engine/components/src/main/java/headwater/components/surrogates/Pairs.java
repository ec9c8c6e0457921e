package headwater.components.surrogates;

import headwater.components.shared.KeyedRecords;
import headwater.dml.bytes.Words;
import headwater.runtime.entry.Entries;
import headwater.runtime.hash.KeyTable;
import headwater.runtime.hash.Lookahead;
import headwater.runtime.memory.Arena;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.Pages;

/** Natural keys and their surrogates, for as long as memory lasts. */
final class Pairs {
    private static final int IS_NEW = Long.BYTES;
    private static final int PAYLOAD = IS_NEW + 1;
    private static final int USUAL_BYTES = 48;

    private final Pages pages = new Pages();
    private final KeyTable table = new KeyTable(pages, 0);
    private final Lookahead lookahead = new Lookahead(pages, USUAL_BYTES);
    private final Budget budget;
    private final Arena arena;
    private boolean full;

    Pairs(Budget budget) {
        this.budget = budget;
        arena = new Arena(pages, budget);
    }

    /** Once it is full it stays so, and every key that it lacks is met later than those that it has. */
    boolean isFull() {
        return full;
    }

    void prepareFor(KeyedRecords keyed) {
        keyed.hash();
        lookahead.fetch(table, keyed.hashes, 0, keyed.count);
    }

    /** The record's pair, or {@link KeyLookup#NONE}. */
    long find(KeyedRecords keyed, int index) {
        return table.find(keyed.hashes[index], keyed.keys.data, keyed.keyStart(index), keyed.keyLength(index));
    }

    void add(KeyedRecords keyed, int index, long surrogate, boolean isNew) {
        int length = keyed.keyLength(index);
        long pair = arena.allocate(Entries.HEADER + length + PAYLOAD);
        byte[] page = pages.page(pair);
        int at = Entries.start(page, Pages.offset(pair), 0, keyed.keys.data, keyed.keyStart(index), length, PAYLOAD);
        Words.put(page, at, surrogate);
        page[at + IS_NEW] = (byte) (isNew ? 1 : 0);
        table.add(keyed.hashes[index], pair);
        arena.charge(KeyTable.BYTES_PER_ENTRY);
        full = budget.isExceeded();
    }

    long surrogate(long pair) {
        return Words.get(pages.page(pair), payload(pair));
    }

    boolean isNew(long pair) {
        return pages.page(pair)[payload(pair) + IS_NEW] != 0;
    }

    private int payload(long pair) {
        return Entries.payload(pages.page(pair), Pages.offset(pair));
    }
}
