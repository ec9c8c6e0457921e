package headwater.dml.codec;

import headwater.dml.value.DmlException;
import headwater.dml.value.Register;

/** Finds the slots of records in plain bytes, for any format. It belongs to one thread. */
public final class RecordWalker {
    /** What {@link #walk} returns when the record goes on beyond the limit. */
    public static final int NEED_MORE = -1;

    /** What lies at the limit. */
    public enum Ending {
        MORE_FOLLOWS,
        /** The end of the data, so a record that is cut short is an error. */
        END,
        /** As {@link #END}, but it stands for the delimiter of a last field. */
        CLOSES_FIELD
    }

    private final RecordLayout layout;
    private final Register scratch;
    private final boolean isFlat;

    RecordWalker(RecordLayout layout) {
        this.layout = layout;
        scratch = layout.newRegister();
        boolean flat = !layout.codec().hasFormulas();
        for (int index = 0; index < layout.slots(); index++) {
            Slot slot = layout.slot(index);
            flat &= slot.content() == Slot.Content.SCALAR || slot.size() >= 0;
        }
        isFlat = flat;
    }

    /**
     * Finds the record that starts at {@code data[start]}, and stores the index at which each of its slots ends from
     * {@code ends[firstEnd]} on.
     *
     * @return where the record ends, or {@link #NEED_MORE}
     * @throws DmlException if the record is malformed; its {@code rule()} is the field's path
     */
    @SuppressWarnings("ReferenceEquality") // The signal is one shared object.
    public int walk(byte[] data, int start, int limit, Ending ending, int[] ends, int firstEnd) {
        Input input = new Input(data, start, limit, ending);
        input.storeEnds(ends, firstEnd);
        try {
            if (isFlat) {
                skipSlots(input);
            } else {
                layout.codec().parse(scratch, input, null);
            }
        } catch (DmlException failure) {
            if (failure == Input.NEED_MORE) {
                return NEED_MORE;
            }
            throw failure;
        }

        return input.at;
    }

    @SuppressWarnings("ReferenceEquality") // The signal is one shared object, which must not be changed.
    private void skipSlots(Input input) {
        for (int index = 0; index < layout.slots(); index++) {
            Slot slot = layout.slot(index);
            try {
                if (slot.codec() instanceof ScalarCodec scalar) {
                    scalar.parse(null, input, null, null);
                } else {
                    input.take(slot.size());
                    input.endSlots(1);
                }
            } catch (DmlException failure) {
                throw failure == Input.NEED_MORE || slot.path().isEmpty() ? failure : failure.inField(slot.path());
            }
        }
    }
}
