package headwater.components.generating;

import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Gives a register a value of one type. It holds no state, so workers share it. */
interface Filler {
    /**
     * Sets the value.
     *
     * @param scope the record that the value is a field of, whose earlier fields are filled
     * @param index the number of the record being made, from 1
     */
    void fill(Register value, @Nullable RecordRegister scope, long index, SplittableRandom random);
}
