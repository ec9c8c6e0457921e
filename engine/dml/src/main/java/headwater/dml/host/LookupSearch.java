package headwater.dml.host;

import headwater.dml.value.RecordRegister;

/** One program instance's way into a loaded lookup file. It remembers the matches of its latest search. */
public interface LookupSearch {
    /**
     * Takes a record of the {@linkplain LookupDeclaration#arguments arguments}, and counts the matches. NULL matches nothing.
     *
     * @param local whether only the caller's partition of a multifile counts
     */
    int find(RecordRegister arguments, boolean local);

    /** As {@link #find}, for the keys in a closed range, in their order. */
    int findRange(RecordRegister low, RecordRegister high, boolean local);

    /** Gives the register a match, counted from 0, which outlasts later searches. */
    void read(int match, RecordRegister into);

    /** Adds a record after the others. Only this search will find it, and no file changes. Its matches are lost. */
    void add(RecordRegister record);

    /** Frees what no other search uses. */
    void close();
}
