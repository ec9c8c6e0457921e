package headwater.components.reading;

import headwater.dml.bytes.RecordBuffer;

/** A fast path that finds the records of a block of lines where they lie. It belongs to one thread. */
interface LineScanner {
    /** Takes a block of whole lines that starts at {@code bounds[0]}. Returns false if anything in it is unusual. */
    boolean scan(RecordBuffer block);
}
