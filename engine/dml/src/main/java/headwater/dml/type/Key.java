package headwater.dml.type;

import java.util.List;
import java.util.StringJoiner;

/** The fields that order or group records. With none, all records are one group. */
public record Key(List<KeyField> fields) {
    public Key {
        fields = List.copyOf(fields);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("; ", "{", "}");
        for (KeyField field : fields) {
            text.add(field.toString());
        }
        return text.toString();
    }
}
