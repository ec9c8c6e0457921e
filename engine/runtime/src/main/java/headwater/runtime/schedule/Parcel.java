package headwater.runtime.schedule;

import headwater.dml.bytes.ByteSink;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.BatchPool;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.memory.RowCodec;
import headwater.runtime.memory.SpilledBatch;

/** A batch waiting in a queue. */
sealed interface Parcel {
    int count();

    /** The batch, which the caller must release. */
    Batch open(BatchPool pool);

    record InMemory(Batch batch) implements Parcel {
        @Override
        public int count() {
            return batch.count();
        }

        @Override
        public Batch open(BatchPool pool) {
            return batch;
        }
    }

    record OnDisk(SpilledBatch spilled, RowCodec codec, int count) implements Parcel {
        @Override
        public Batch open(BatchPool pool) {
            PooledBuffer records = pool.take(codec.slots());
            spilled.readInto(records, codec, new ByteSink(spilled.length()));
            return Batch.of(records);
        }
    }
}
