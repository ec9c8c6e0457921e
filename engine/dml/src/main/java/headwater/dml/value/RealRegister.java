package headwater.dml.value;

/** Holds a real of either size. */
public final class RealRegister extends Register {
    public double value;

    public RealRegister set(double newValue) {
        value = newValue;
        isNull = false;
        return this;
    }

    @Override
    public void copyFrom(Register other) {
        value = ((RealRegister) other).value;
        isNull = other.isNull;
    }

    @Override
    int compareValues(Register other) {
        // Adding zero turns -0.0 into 0.0.
        return Double.compare(value + 0.0, ((RealRegister) other).value + 0.0);
    }
}
