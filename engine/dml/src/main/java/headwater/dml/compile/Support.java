package headwater.dml.compile;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.bytes.Words;
import headwater.dml.function.Context;
import headwater.dml.value.DmlException;
import headwater.dml.value.Errors;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import org.jspecify.annotations.Nullable;

/** What generated code calls for its own housekeeping. */
final class Support {
    private Support() {}

    static void assign(Register target, @Nullable Register value) {
        if (value == null) {
            target.setNull();
        } else {
            target.copyFrom(value);
        }
    }

    static void append(VectorRegister vector, @Nullable Register value) {
        if (value == null) {
            vector.grow().setNull();
        } else {
            vector.append(value);
        }
    }

    static void catchUnlessAbort(DmlException failure, Context context) {
        if (failure.isAbort()) {
            throw failure;
        }
        context.caught = failure;
    }

    static DmlException nullInField(String name) {
        return Errors.nullInField(name);
    }

    static DmlException nullInTarget() {
        return new DmlException("what is assigned to is in a NULL record or vector, or has a NULL index");
    }

    static boolean isView(@Nullable Register record) {
        return record != null && ((RecordRegister) record).isView();
    }

    /** Ends a slot with a delimiter of at most eight bytes. The buffer always has that much room. */
    static void closeSlot(RecordBuffer out, int end, long delimiter, int length) {
        Words.put(out.reserve(length), out.size, delimiter);
        out.size += length;
        out.bounds[end] = out.size;
    }

    static void replaceDelimiter(RecordBuffer out, int end, int oldLength, long delimiter, int length) {
        out.size -= oldLength;
        closeSlot(out, end, delimiter, length);
    }
}
