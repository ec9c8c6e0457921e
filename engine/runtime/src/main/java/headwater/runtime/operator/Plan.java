package headwater.runtime.operator;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupSearch;
import headwater.dml.host.RunHost;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.files.StagedOutputs;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.SpillArea;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the runtime gives one partition of a component to work with. */
public interface Plan {
    Script script();

    /** Which copy of the component this is, from 0. There is one for each partition of its layout. */
    int partition();

    int partitions();

    RecordLayout layout(String port);

    /** How many flows the port has, counting one for each partition that it sends to or hears from. */
    int flows(String port);

    /** Has each batch sent to the port go to one flow, the next in turn that has room. */
    void balance(String port);

    /** Without this, the first reject fails the job. */
    void tolerate(Threshold threshold);

    Budget budget();

    SpillArea spillArea();

    BatchPool pool();

    StagedOutputs outputs();

    RunHost host();

    Witness witness();

    /** A port that only the {@link #witness} and {@linkplain Context#whenInOrder ordered actions} may write to. */
    Output orderedOutput(String port);

    /** The text with any secret hidden. */
    String mask(String text);

    /**
     * Makes the component a lookup file, which finishes before any other kind starts.
     *
     * @param loader takes, in order, the batches that the script sends to the port
     */
    void serveAsLookup(String port, Consumer<Batch> loader, Supplier<LookupSearch> searches);

    /** Has something closed when the job ends, however it ends, in case the operator does not get to it. */
    void closeAtEnd(Closeable resource);

    /** A file as messages should name it: from the sandbox, if it is inside. */
    String nameOf(Path file);
}
