package headwater.components.joining;

import headwater.dml.bytes.Words;
import headwater.runtime.entry.Entries;
import headwater.runtime.hash.KeyLookup;
import headwater.runtime.memory.Pages;
import headwater.runtime.sort.EntryStore;

/** A loaded input's records for one key: entries linked in input order, through the headroom of their payloads. */
final class Chain extends Matches {
    /** The address of the next entry; in the first entry, of the last one; and some flags. */
    static final int HEADROOM = 2 * Long.BYTES + 2;

    private static final int LAST = Long.BYTES;
    private static final int IS_LATER = 2 * Long.BYTES;
    private static final int IS_JOINED = IS_LATER + 1;

    private final EntryStore store;
    private final Pages pages;
    private final boolean firstOnly;
    private long head;
    private long current = KeyLookup.NONE;
    private long following;

    Chain(EntryStore store, int slots, boolean firstOnly) {
        super(slots);
        this.store = store;
        this.firstOnly = firstOnly;
        pages = store.pages();
    }

    /** Adds an entry to the end of the chain that starts at {@code first}. */
    static void link(Pages pages, long first, long later) {
        long last = Words.get(pages.page(first), links(pages, first) + LAST);
        long before = last == KeyLookup.NONE ? first : last;
        Words.put(pages.page(before), links(pages, before), later);
        Words.put(pages.page(first), links(pages, first) + LAST, later);
        pages.page(later)[links(pages, later) + IS_LATER] = 1;
    }

    boolean isFirstOnly() {
        return firstOnly;
    }

    boolean startsAChain(long entry) {
        return pages.page(entry)[links(pages, entry) + IS_LATER] == 0;
    }

    /** Turns to the chain that starts there, if any does. */
    void startAt(long entry) {
        head = entry;
        present = entry != KeyLookup.NONE;
    }

    /** Several workers may do this at once, but all store the same byte. */
    void markJoined() {
        if (!isJoined()) {
            pages.page(head)[links(pages, head) + IS_JOINED] = 1;
        }
    }

    boolean isJoined() {
        return pages.page(head)[links(pages, head) + IS_JOINED] != 0;
    }

    @Override
    void first() {
        load(head);
    }

    @Override
    boolean next() {
        return !firstOnly && nextOfAll();
    }

    /** As {@link #next}, but including the records that dedup leaves out. */
    boolean nextOfAll() {
        if (following == KeyLookup.NONE) {
            return false;
        }
        load(following);
        return true;
    }

    private void load(long entry) {
        if (entry != current) {
            current = entry;
            byte[] page = pages.page(entry);
            number = Entries.number(page, Pages.offset(entry));
            following = Words.get(page, links(pages, entry));
            records.truncate(0);
            store.unpack(page, Pages.offset(entry), records);
        }
    }

    private static int links(Pages pages, long entry) {
        return Entries.payload(pages.page(entry), Pages.offset(entry));
    }
}
