package headwater.runtime.hash;

/** Finds entries by key. */
public interface KeyLookup {
    /** The address of no entry. */
    long NONE = 0;

    /** The entry with the key, or {@link #NONE}. */
    long find(long hash, byte[] key, int from, int length);

    /** The entry that {@link #find} will look at first, or {@link #NONE}, found without looking at any. */
    long candidate(long hash);

    /** Reads the slot where a search starts, to bring it into the cache. */
    long firstSlot(long hash);
}
