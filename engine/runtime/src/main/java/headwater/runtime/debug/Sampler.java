package headwater.runtime.debug;

import headwater.dml.bytes.ByteSink;
import headwater.dml.type.Type;
import headwater.graph.parameters.Masker;
import headwater.runtime.batch.Batch;
import headwater.runtime.tracking.Detail;
import java.util.Arrays;
import java.util.Base64;

/** Takes the first records of a flow for a preview, and stops the run when it has enough. */
public final class Sampler implements Tap {
    private static final int MOST_BYTES = 32 << 20;

    private final long wanted;
    private final Masker masker;
    private final ByteSink kept = new ByteSink(0);
    private long count;
    private volatile boolean hasCutSource;

    public Sampler(Type format, long wanted, Masker masker) {
        this.wanted = wanted;
        this.masker = masker;
        byte[] heading = KeptRecords.heading(format);
        kept.put(heading, 0, heading.length);
    }

    @Override
    public void plan(Site site) {
        site.script().inOrder(IN, context -> batch -> {
            take(batch);
            if (isFull()) {
                site.execution().cancel();
            }
            context.output(OUT).pass(batch);
        });
    }

    /** A tap for a flow that leaves a source, which ends the source after that many records. */
    public Tap limit(long most) {
        return site -> site.script().inOrder(IN, context -> batch -> {
            int[] passed = new int[(int) Math.max(0, Math.min(batch.count(), most - batch.number(0) + 1))];
            Arrays.setAll(passed, batch::record);
            context.output(OUT).pass(batch, passed, passed.length);
            if (passed.length < batch.count()) {
                hasCutSource = true;
                site.execution().cutShort(site.source());
            }
        });
    }

    public synchronized boolean isFull() {
        return count == wanted || kept.size > MOST_BYTES;
    }

    public synchronized Detail.Sample sample() {
        return new Detail.Sample(
                count,
                hasCutSource || isFull(),
                Base64.getEncoder().encodeToString(Arrays.copyOf(kept.data, kept.size)));
    }

    synchronized void take(Batch batch) {
        if (!isFull()) {
            int taken = (int) Math.min(batch.count(), wanted - count);
            KeptRecords.addFrame(batch, taken, masker, kept);
            count += taken;
        }
    }
}
