package headwater.dml.host;

import headwater.dml.value.RecordRegister;

/** One program instance's way into a loaded lookup file. It remembers the matches of its latest search. */
public interface LookupSearch {
    /** Takes a record of the {@linkplain LookupDeclaration#arguments arguments}, and counts the matches. NULL matches nothing. */
    int find(RecordRegister arguments);

    /** As {@link #find}, for the keys in a closed range, in their order. */
    int findRange(RecordRegister low, RecordRegister high);

    /** Gives the register a match, counted from 0, which outlasts later searches. */
    void read(int match, RecordRegister into);
}
