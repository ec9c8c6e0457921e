package headwater.runtime.hash;

/** Finds entries by key. */
public interface KeyLookup {
    /** The address of no entry. */
    long NONE = 0;

    /** The entry with the key, or {@link #NONE}. */
    long find(long hash, byte[] key, int from, int length);

    /** The entry that {@link #find} will look at first, or {@link #NONE}, found without looking at any. */
    long candidate(long hash);

    /** Reads the slots that a search is likely to need, to bring them into the cache. The result means nothing. */
    long touchSlots(long hash);
}
