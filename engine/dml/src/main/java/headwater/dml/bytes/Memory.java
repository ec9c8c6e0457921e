package headwater.dml.bytes;

import java.lang.reflect.Field;
import java.nio.ByteOrder;
import sun.misc.Unsafe;

/**
 * Little-endian words of byte arrays, with no check of the index. A {@code VarHandle} compiles to the same instruction,
 * but is slow until then and long to compile, which costs a job of a few seconds a tenth of its time.
 */
@SuppressWarnings({"removal", "SunApi"}) // Java 17 has no other way; 25 still allows it.
final class Memory {
    private static final Unsafe UNSAFE = unsafe();
    private static final long FIRST_BYTE = Unsafe.ARRAY_BYTE_BASE_OFFSET;
    private static final boolean IS_LITTLE_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

    private Memory() {}

    static long get(byte[] data, int at) {
        long word = UNSAFE.getLong(data, FIRST_BYTE + at);
        return IS_LITTLE_ENDIAN ? word : Long.reverseBytes(word);
    }

    static void put(byte[] data, int at, long word) {
        UNSAFE.putLong(data, FIRST_BYTE + at, IS_LITTLE_ENDIAN ? word : Long.reverseBytes(word));
    }

    static int getInt(byte[] data, int at) {
        int value = UNSAFE.getInt(data, FIRST_BYTE + at);
        return IS_LITTLE_ENDIAN ? value : Integer.reverseBytes(value);
    }

    static void putInt(byte[] data, int at, int value) {
        UNSAFE.putInt(data, FIRST_BYTE + at, IS_LITTLE_ENDIAN ? value : Integer.reverseBytes(value));
    }

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("this Java lacks the module jdk.unsupported", missing);
        }
    }
}
