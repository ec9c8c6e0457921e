package headwater.dml.keybytes;

import headwater.dml.type.Key;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;

/** A record format and a key over it. */
public record KeyedFormat(Type format, Key key) {

    /** Whether the key's field, or a record that it lies in, can read as NULL. */
    boolean mayBeNull(int keyField) {
        Type type = format;
        for (int index : key.fields().get(keyField).indexes()) {
            RecordType record = (RecordType) type;
            if (record.field(index).mayReadAsNull()) {
                return true;
            }
            type = record.field(index).type();
        }
        return false;
    }
}
