package headwater.components.surrogates;

import headwater.components.shared.Rejected;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.IntegerType;
import headwater.dml.type.KeyField;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.runtime.failure.Cause;
import headwater.runtime.operator.Destination;
import java.math.BigDecimal;

/** One worker's way to read and set the surrogate key in records of one format. */
final class SurrogateField {
    private final RecordLayout layout;
    private final KeyField field;
    private final Register record;

    SurrogateField(RecordLayout layout, KeyField field) {
        this.layout = layout;
        this.field = field;
        record = layout.newRegister();
    }

    long read(RecordBuffer records, int index) {
        try {
            layout.view(record, records, index);
            Register value = record;
            for (int step = 0; step < field.indexes().size() && !value.isNull; step++) {
                value = ((RecordRegister) value).field(field.indexes().get(step));
            }
            if (value.isNull) {
                throw new DmlException("it is NULL");
            }
            return value instanceof DecimalRegister decimal ? whole(decimal) : ((IntegerRegister) value).value;
        } catch (DmlException invalid) {
            throw Rejected.byKey(invalid.inField(field.path()));
        }
    }

    /** Sends the record with its surrogate key set. */
    void send(RecordBuffer records, int index, long number, long surrogate, Destination out) {
        try {
            layout.view(record, records, index);
            Register value = record;
            for (int step : field.indexes()) {
                value = ((RecordRegister) value).changeField(step);
            }
            if (value instanceof DecimalRegister decimal) {
                decimal.set(surrogate, 0);
            } else {
                ((IntegerRegister) value).set(fitted(surrogate));
            }
            layout.append(record, out.buffer());
        } catch (DmlException unfit) {
            throw new Rejected(Cause.abort("the surrogate key " + surrogate + " cannot be set: " + unfit.getMessage()));
        }
        out.added(number);
    }

    private long fitted(long surrogate) {
        IntegerType type = (IntegerType) field.type();
        if (surrogate < type.minimum() || surrogate > type.maximum()) {
            throw new DmlException("it does not fit " + field.path() + ", which is " + type);
        }
        return surrogate;
    }

    private static long whole(DecimalRegister decimal) {
        long whole = Decimals.toLong(decimal);
        if (decimal.toBigDecimal().compareTo(BigDecimal.valueOf(whole)) != 0) {
            throw new DmlException("it is not a whole number");
        }
        return whole;
    }
}
