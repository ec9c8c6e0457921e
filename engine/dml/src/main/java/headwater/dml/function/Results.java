package headwater.dml.function;

import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;

/** Fills the records that built-ins give. */
public final class Results {
    private Results() {}

    /** Each value is a String, a Boolean or a whole Number, as its field needs. */
    public static RecordRegister fill(RecordRegister record, Object... values) {
        record.rebuild();
        for (int index = 0; index < values.length; index++) {
            Object value = values[index];
            if (record.blankField(index) instanceof IntegerRegister integer) {
                integer.set(value instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) value).longValue());
            } else {
                ((TextRegister) record.blankField(index)).set((String) value);
            }
        }
        return record;
    }
}
