package headwater.dml.function;

import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.dml.type.NullType;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.util.Comparator;
import java.util.List;

/** Orders a vector's elements by a key, or as whole values. */
public final class KeyOrder implements Comparator<Register> {
    static final KeyOrder WHOLE = new KeyOrder(new Key(List.of(
            new KeyField("", List.of(), NullType.NULL, false, KeyField.Collation.MACHINE, KeyField.Match.EXACT))));

    private final Key key;

    public KeyOrder(Key key) {
        this.key = key;
    }

    @Override
    public int compare(Register left, Register right) {
        for (KeyField field : key.fields()) {
            int order = part(left, field).compareTo(part(right, field));
            if (order != 0) {
                return field.descending() ? -Integer.signum(order) : order;
            }
        }
        return 0;
    }

    /** The key field's value, or the NULL record that it would lie in. */
    public static Register part(Register whole, KeyField field) {
        Register part = whole;
        for (int step = 0; step < field.indexes().size() && !part.isNull; step++) {
            part = ((RecordRegister) part).field(field.indexes().get(step));
        }
        return part;
    }
}
