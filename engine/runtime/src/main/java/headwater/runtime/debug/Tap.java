package headwater.runtime.debug;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.runtime.operator.Script;
import headwater.runtime.schedule.Execution;
import headwater.runtime.schedule.Node;
import headwater.runtime.tracking.Detail;
import java.util.List;

/** Stands in a flow, once on each way between two partitions, and passes records from {@link #IN} to {@link #OUT}. */
public interface Tap {
    String IN = "in";
    String OUT = "out";

    void plan(Site site);

    /**
     * One such place.
     *
     * @param partition the one under which its records count
     * @param rules tells what the component downstream will make of a record
     */
    record Site(Script script, RecordLayout layout, int partition, Node source, Execution execution, Rules rules) {}

    /** The DML of the component that a flow feeds. */
    interface Rules {
        Rules NONE = (records, record) -> List.of();

        List<Detail.Rule> of(RecordBuffer records, int record);
    }
}
