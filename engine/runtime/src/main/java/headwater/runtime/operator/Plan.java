package headwater.runtime.operator;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupSource;
import headwater.dml.host.RunHost;
import headwater.dml.type.Type;
import headwater.graph.component.CheckedProgram;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.files.Outputs;
import headwater.runtime.memory.Budget;
import headwater.runtime.memory.SpillArea;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

    /** Promises that only these slots of an input's records are read, so that whatever feeds it may leave the rest empty. */
    void readsOnly(String port, BitSet slots);

    /**
     * The slots that are read downstream of an output; the caller may leave the others empty, and then {@linkplain
     * #countOmitted counts} them. It can be asked only in a step, once every script is written.
     */
    BitSet narrow(String port);

    void countOmitted(String port, long bytes);

    /** The slots that are left of an input's records; null if they are whole. */
    @Nullable
    BitSet narrowed(String port);

    /** Without this, the first reject fails the job. */
    void tolerate(Threshold threshold);

    Budget budget();

    SpillArea spillArea();

    BatchPool pool();

    /** Fails the run if it is a {@linkplain #isPreview preview}. */
    Outputs outputs();

    Inputs inputs();

    /** Whether it must change no file or table. */
    boolean isPreview();

    /** Says that the component runs this DML, so that a breakpoint before it can show what each rule gives. */
    void uses(CheckedProgram program);

    /** The job's participant of the kind that the component {@linkplain RunnableComponent#participant names}. A preview has none. */
    Participant participant();

    RunHost host();

    Witness witness();

    /** A port that only the {@link #witness} and {@linkplain Context#whenInOrder ordered actions} may write to. */
    Output orderedOutput(String port);

    /** The text with any secret hidden. */
    String mask(String text);

    /** Has the component, which must have no flows, finish before any other kind starts. */
    void goFirst();

    /** As {@link Context#tally}, for work that the component does outside its own steps. */
    void tally(String what, long count);

    /** Offers the component to the graph's DML as a lookup. Of a component's partitions, the first one's offer counts. */
    void serveAsLookup(LookupSource source);

    /**
     * Runs a reader's script to its end, apart from the graph's flows, and may be called from any step. Throws {@link
     * JobFailure} if that fails.
     *
     * @param reader writes a script that sends records of the format to the port {@code read}
     * @param keeper takes the batches in order
     */
    void readAside(Type format, Consumer<Plan> reader, Processor keeper);

    /** As {@link #readAside}, for one part of the file that it serves as a lookup. On a cluster, that is read once for all tasks. */
    void readShared(int part, Type format, Consumer<Plan> reader, Processor keeper);

    /** Has something closed when the job ends, however it ends, in case the operator does not get to it. */
    void closeAtEnd(Closeable resource);

    /** A file as messages should name it: from the sandbox, if it is inside. */
    String nameOf(Path file);
}
