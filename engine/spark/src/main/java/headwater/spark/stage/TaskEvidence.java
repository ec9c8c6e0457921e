package headwater.spark.stage;

import headwater.dml.bytes.ByteSink;
import headwater.graph.parameters.Masker;
import headwater.runtime.tracking.Evidence;
import headwater.runtime.tracking.Rejection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the first of a task's rejects, which travel in its report to the job's history. */
final class TaskEvidence implements Evidence {
    private static final int MOST_REJECTS = 200;
    private static final int MOST_BYTES = 4 << 20;

    private final Masker masker;
    private final List<Rejection> rejections = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, ByteSink> outputs = new HashMap<>();
    private long describedBytes;
    private long keptBytes;

    TaskEvidence(Masker masker) {
        this.masker = masker;
    }

    @Override
    public String mask(String text) {
        return masker.mask(text);
    }

    @Override
    public synchronized void rejected(String component, Supplier<Rejection> describer) {
        int earlier = counts.getOrDefault(component, 0);
        if (earlier < MOST_REJECTS && describedBytes < MOST_BYTES) {
            Rejection rejection = describer.get();
            counts.put(component, earlier + 1);
            describedBytes += rejection.message().length();
            rejection.fields().values().forEach(value -> describedBytes += value.length());
            rejections.add(rejection);
        }
    }

    @Override
    public synchronized void keep(String output, byte[] data, int from, int to) {
        keptBytes += to - from;
        if (keptBytes <= MOST_BYTES) {
            outputs.computeIfAbsent(output, name -> new ByteSink(0)).put(data, from, to - from);
        }
    }

    synchronized List<Rejection> rejections() {
        return List.copyOf(rejections);
    }

    synchronized Map<String, byte[]> kept() {
        Map<String, byte[]> kept = new HashMap<>();
        outputs.forEach((name, bytes) -> kept.put(name, Arrays.copyOf(bytes.data, bytes.size)));
        return kept;
    }
}
