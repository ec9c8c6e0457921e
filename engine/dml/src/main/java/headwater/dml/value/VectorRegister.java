package headwater.dml.value;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Supplier;

/** Holds a vector as a register for each element. Those beyond its length are kept for reuse. */
public final class VectorRegister extends Register {
    public static final int MOST_ELEMENTS = 10_000_000;

    private static final Register[] NONE = new Register[0];

    private final Supplier<Register> newElement;
    private Register[] elements = NONE;
    private int length;

    public VectorRegister(Supplier<Register> newElement) {
        this.newElement = newElement;
    }

    public int length() {
        return length;
    }

    /** Throws {@link DmlException} for an index out of range. */
    public Register element(long index) {
        if (index < 0 || index >= length) {
            throw new DmlException("index " + index + " is outside a vector of length " + length);
        }
        return elements[(int) index];
    }

    /** Makes it empty and not NULL. */
    public VectorRegister clear() {
        return truncate(0);
    }

    /** Keeps the first elements. */
    public VectorRegister truncate(int kept) {
        length = kept;
        isNull = false;
        return this;
    }

    /** Adds an element, which the caller must set. */
    public Register grow() {
        if (length == elements.length) {
            if (length == MOST_ELEMENTS) {
                throw new DmlException("a vector cannot have more than " + MOST_ELEMENTS + " elements");
            }
            elements = Arrays.copyOf(elements, Math.min(MOST_ELEMENTS, Math.max(4, 2 * length)));
        }
        if (elements[length] == null) {
            elements[length] = newElement.get();
        }
        return elements[length++];
    }

    /** Adds a copy of the value. */
    public void append(Register value) {
        Register element = grow();
        length--;
        element.copyFrom(value);
        length++;
    }

    public void appendAll(VectorRegister other) {
        int count = other.length;
        for (int index = 0; index < count; index++) {
            append(other.elements[index]);
        }
    }

    /** Keeps ties in order. */
    public void sort(Comparator<Register> order) {
        // A comparison may throw, which would leave the array with some registers twice and others lost.
        Register[] sorted = Arrays.copyOf(elements, length);
        Arrays.sort(sorted, order);
        System.arraycopy(sorted, 0, elements, 0, length);
    }

    public void swap(int first, int second) {
        Register moved = elements[first];
        elements[first] = elements[second];
        elements[second] = moved;
    }

    @Override
    public void copyFrom(Register other) {
        if (other.isNull) {
            isNull = true;
        } else if (other != this) {
            clear().appendAll((VectorRegister) other);
        }
    }

    @Override
    int compareValues(Register other) {
        VectorRegister vector = (VectorRegister) other;
        for (int index = 0; index < Math.min(length, vector.length); index++) {
            int order = elements[index].compareTo(vector.elements[index]);
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(length, vector.length);
    }
}
