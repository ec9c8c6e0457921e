package headwater.dml.bytes;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps buffers small for DML that runs inside the workbench, where a loop that doubles a text would fill the heap long
 * before its steps were counted. It holds for the thread that asks for it and the threads which that one starts.
 */
public final class Frugality {
    static final int LARGEST_BUFFER = 64 << 20;

    private static final InheritableThreadLocal<@Nullable Supplier<RuntimeException>> REFUSAL =
            new InheritableThreadLocal<>();

    private Frugality() {}

    /** Does work during which the refusal is thrown in place of growing a buffer past 64 MB. */
    public static <T> T during(Supplier<T> work, Supplier<RuntimeException> refusal) {
        REFUSAL.set(refusal);
        try {
            return work.get();
        } finally {
            REFUSAL.remove();
        }
    }

    static void refuseIfAsked() {
        Supplier<RuntimeException> refusal = REFUSAL.get();
        if (refusal != null) {
            throw refusal.get();
        }
    }
}
