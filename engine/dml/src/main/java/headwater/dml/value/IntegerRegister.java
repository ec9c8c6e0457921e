package headwater.dml.value;

/** Holds an integer of any size. */
public final class IntegerRegister extends Register {
    public long value;

    public IntegerRegister set(long newValue) {
        value = newValue;
        isNull = false;
        return this;
    }

    @Override
    public void copyFrom(Register other) {
        value = ((IntegerRegister) other).value;
        isNull = other.isNull;
    }

    @Override
    int compareValues(Register other) {
        return Long.compare(value, ((IntegerRegister) other).value);
    }
}
