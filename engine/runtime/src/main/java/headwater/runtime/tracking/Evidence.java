package headwater.runtime.tracking;

import java.util.function.Supplier;

/** Is told what went wrong in a run as it happens, for the history. Any thread may call it. */
public interface Evidence {
    /** The text with any secret hidden. */
    String mask(String text);

    void rejected(String component, Supplier<Rejection> rejection);

    /** Takes bytes of a reject, error or log port, which a failed job keeps although its files are undone. */
    void keep(String output, byte[] data, int from, int to);
}
