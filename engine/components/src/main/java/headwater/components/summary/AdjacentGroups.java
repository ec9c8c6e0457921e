package headwater.components.summary;

import headwater.components.shared.Call;
import headwater.components.shared.Groups;
import headwater.components.shared.RecordProcessor;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes records whose groups are adjacent, with one group in hand at a time. */
abstract class AdjacentGroups extends RecordProcessor {
    final Summarizer summarizer;
    /** The group in hand, at offset 0. */
    final byte[] group;

    private final Groups groups;
    private final @Nullable Call select;

    /** @param select null for records that have passed it already */
    AdjacentGroups(Summarizer summarizer, Groups groups, @Nullable Call select) {
        super(summarizer.rejector);
        this.summarizer = summarizer;
        this.groups = groups;
        this.select = select;
        group = new byte[summarizer.width() + ByteSink.SLACK];
    }

    abstract void add(RecordBuffer records, int record, long number);

    /** Called before each group, with the one before it, if any, still in hand. */
    void nextGroup(RecordBuffer records) {}

    /** Called with each new group in hand, before its first record. */
    void startGroup() {}

    final void clearGroup() {
        Arrays.fill(group, 0, summarizer.width(), (byte) 0);
        if (summarizer.arena.hasTurnedPage()) {
            summarizer.arena.clear();
        }
    }

    @Override
    protected final void process(RecordBuffer records, int record, long number) {
        if (select != null && !select.with(0, records, record).isTrue()) {
            return;
        }
        if (groups.starts(records, record)) {
            nextGroup(records);
            clearGroup();
            startGroup();
        }
        add(records, record, number);
    }
}
