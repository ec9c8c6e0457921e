package headwater.components.json;

import headwater.components.writing.RecordEncoder;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.value.Register;

/** Writes records as JSON Lines. */
public final class JsonRecords implements RecordEncoder {
    private final RecordLayout layout;
    private final Register view;
    private final JsonValues values;

    /** With {@code lenient}, an invalid value is shown as a string, or as null if it has no text, and is no error. */
    public JsonRecords(RecordLayout layout, boolean lenient) {
        this.layout = layout;
        view = layout.newRegister();
        values = new JsonValues(layout.type(), lenient);
    }

    @Override
    public void write(RecordBuffer records, int record, ByteSink out) {
        layout.view(view, records, record);
        values.write(view, out);
        out.put((byte) '\n');
    }
}
