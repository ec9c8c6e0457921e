package headwater.runtime.sort;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.runtime.operator.Destination;

/** Collects results made out of order, keyed by input number, so that reading the store restores the input's order. */
public final class Reordering implements Destination {
    private final EntryWriter writer;
    private final RecordBuffer result;
    private final ByteSink key = new ByteSink(Long.BYTES);

    public Reordering(EntryStore store) {
        writer = store.newWriter();
        result = new RecordBuffer(store.codec.slots(), 0);
    }

    @Override
    public RecordBuffer buffer() {
        return result;
    }

    @Override
    public void added(long inputNumber) {
        Words.put(key.data, 0, Long.reverseBytes(inputNumber));
        writer.add(key.data, 0, Long.BYTES, inputNumber, result, 0);
        result.truncate(0);
    }
}
