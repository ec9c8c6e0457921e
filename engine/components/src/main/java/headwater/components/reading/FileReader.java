package headwater.components.reading;

import headwater.dml.codec.RecordLayout;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Script;
import java.util.function.BiConsumer;

/** One way of dividing a file into records, such as CSV with some settings. */
public interface FileReader {
    /** Gives what is called with each open file, to add the steps that read it to the script. */
    BiConsumer<OpenFile, Context> on(Script script, BatchPool pool, RecordLayout layout);
}
