package headwater.dml.value;

/**
 * A reusable holder for values of one type, confined to one thread. Every setter clears {@link #isNull}. A register
 * may only be viewing bytes that belong to a batch; {@link #copyFrom} gives a value that outlives them.
 */
public abstract sealed class Register implements Comparable<Register>
        permits ViewRegister, IntegerRegister, RealRegister, RecordRegister, VectorRegister {
    public boolean isNull;

    /** For a field: the generation of its record at which it was decoded. */
    long stamp;

    public void setNull() {
        isNull = true;
    }

    /** Takes a deep copy, NULL included, from a register of the same type. */
    public abstract void copyFrom(Register other);

    /** Orders two values of the same kind, NULL first. Throws {@link DmlException} if one is invalid. */
    @Override
    public final int compareTo(Register other) {
        return isNull || other.isNull ? Boolean.compare(other.isNull, isNull) : compareValues(other);
    }

    abstract int compareValues(Register other);
}
