package headwater.components.database;

import static java.util.Objects.requireNonNull;

import headwater.components.rows.Blocks;
import headwater.components.rows.Query;
import headwater.components.rows.RowParser;
import headwater.components.session.Reading;
import headwater.components.session.Session;
import headwater.components.session.Sessions;
import headwater.components.session.Use;
import headwater.dml.bytes.ByteSink;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Output;
import headwater.runtime.operator.Plan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One partition of an unload. One worker at a time takes a block of rows, and any worker makes records of it. */
final class Unloader {
    private final Plan plan;
    private final Reading reading;
    private final Session.Work<Query> starter;
    private final Blocks drained;
    private final Deque<Integer> drainedRows = new ArrayDeque<>();
    private final int blockBytes;
    private @Nullable Query query;
    private long rows;

    private record Block(PooledBuffer text, long preceding) {}

    private Unloader(Plan plan, Use use, Session.Work<Query> starter) {
        this.plan = plan;
        this.starter = starter;
        reading = Sessions.reading(plan, use);
        drained = new Blocks(plan.spillArea());
        blockBytes = Math.max(1, plan.pool().batchBytes() / 2);
    }

    static void plan(Plan plan, Use use, Session.Work<Query> starter) {
        Unloader unloader = new Unloader(plan, use, starter);
        plan.script().then(unloader::start);
        plan.script().<Block>eachPiece(context -> () -> unloader.next(context), unloader::newParser);
    }

    private void start(Context context) {
        query = reading.hold(context, link -> {
            Query started = starter.call(link);
            ByteSink block = new ByteSink(0);
            while (reading.drains()) {
                int count = started.fill(block, blockBytes);
                if (count == 0) {
                    break;
                }
                drainedRows.add(count);
                drained.add(block);
            }
            return started;
        });
        if (reading.drains()) {
            reading.finish();
        }
    }

    private @Nullable Block next(Context context) {
        PooledBuffer text = plan.pool().take(1);
        int count;
        if (reading.drains()) {
            count = drained.take(text) ? drainedRows.remove() : 0;
        } else {
            count = reading.hold(context, link -> requireNonNull(query).fill(text, blockBytes));
            if (count == 0) {
                reading.finish();
            }
        }
        if (count == 0) {
            text.release();
            return null;
        }
        rows += count;
        return new Block(text, rows - count);
    }

    private Consumer<Block> newParser(Context context) {
        RowParser parser = requireNonNull(query).newParser(plan.layout("read"));
        Output out = context.output("read");
        return block -> {
            byte[] data = block.text().data;
            boolean isAscii = Bytes.isAscii(data, 0, block.text().size);
            long row = block.preceding();
            try {
                for (int at = 0; at < block.text().size; row++) {
                    at = parser.scan(data, at);
                    parser.append(data, isAscii, out.buffer());
                    out.added();
                }
            } catch (DmlException misfit) {
                throw new JobFailure("row " + (row + 1) + ": " + misfit.reason());
            }
            block.text().release();
        };
    }
}
