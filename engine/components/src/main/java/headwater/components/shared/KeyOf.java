package headwater.components.shared;

import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.value.DmlException;

/** One worker's way to the key of one record at a time. */
public final class KeyOf {
    private final KeyEncoder encoder;
    private final ByteSink key = new ByteSink(0);

    public KeyOf(KeyEncoder encoder) {
        this.encoder = encoder;
    }

    /** Valid until the next call. Throws {@link Rejected} if a value in it is invalid. */
    public ByteSink of(RecordBuffer records, int record) {
        key.size = 0;
        append(encoder, records, record, key);
        return key;
    }

    /** Throws {@link Rejected} if a value in the key is invalid. */
    public static void append(KeyEncoder encoder, RecordBuffer records, int record, ByteSink keys) {
        try {
            encoder.write(records, record, keys);
        } catch (DmlException invalid) {
            throw Rejected.byKey(invalid);
        }
    }
}
