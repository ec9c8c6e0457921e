package headwater.runtime.operator;

import headwater.runtime.failure.Cause;
import headwater.runtime.failure.Culprit;
import java.io.IOException;
import java.util.List;

/** One worker's link to the runtime. */
public interface Context {
    /** What is sent here goes to every flow of the port. */
    Output output(String port);

    /** A new output for each of the port's {@linkplain Plan#flows flows}, in order. */
    List<Output> outputs(String port);

    /** Counts a reject against the threshold and sends its messages. The caller sends the records themselves. */
    void reject(Cause cause, List<Culprit> culprits);

    /** For a reader: says that this call has passed that many lines or records, which later culprits come after. */
    void advance(long records);

    /** What the earlier steps have {@linkplain #advance advanced} by. */
    long position();

    /** For a reader: says that this much more of the whole input is read. */
    void addFraction(double fraction);

    /** Adds to a count for the closing summary, which words it as the number followed by {@code what}. */
    void tally(String what, long count);

    /**
     * Has an action taken after those of all earlier batches or tasks, one at a time and on any thread. It must not wait
     * on the outside world or call a context.
     */
    void whenInOrder(Runnable action);

    /** Makes a call that may wait on the outside world without taking up a core. */
    <T> T waitFor(String what, Blocking<T> call) throws IOException;

    /** A call that may wait. */
    interface Blocking<T> {
        T call() throws IOException;
    }
}
