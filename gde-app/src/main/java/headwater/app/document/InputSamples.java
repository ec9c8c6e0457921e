package headwater.app.document;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.check.Excerpt;
import headwater.graph.check.Trial;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.job.JobOptions;
import headwater.runtime.job.Preview;
import headwater.runtime.job.Rehearsal;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.RunEvent;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The first records of a graph's flows, for live results. Each is kept until something upstream of it is edited. */
public final class InputSamples {
    public static final int RECORDS = 1000;

    private static final long SOURCE_RECORDS = 20_000;
    private static final double MOST_SECONDS = 20;
    private static final JobOptions OPTIONS = new JobOptions(1, 128 << 20);

    private final Map<Flow, Sample> kept = new ConcurrentHashMap<>();
    private final Map<Endpoint, Pinned> pinned = new ConcurrentHashMap<>();
    private final Signal<InputSamples> changes = new Signal<>();

    /**
     * What was found on a flow.
     *
     * @param trouble why there are no records, or what is wrong upstream of them
     * @param question what taking it would do outside, which the user has yet to agree to; otherwise empty
     */
    public record Sample(
            List<Object> definition,
            @Nullable RecordBuffer records,
            String trouble,
            String question,
            boolean reachedOutside) {}

    /** A record of the user's choice, with a word or two that says where it is from. */
    public record Pinned(Type format, RecordBuffer record, String origin) {}

    /** Tells of a record that was pinned, or of samples that were dropped. */
    public Signal<InputSamples> changes() {
        return changes;
    }

    /**
     * Puts a record before the others that an input port is tried on, in place of any that was there.
     *
     * @param input by the component's whole label and the port's canonical name
     */
    public void pin(Endpoint input, Pinned record) {
        pinned.put(input, record);
        changes.send(this);
    }

    public Optional<Pinned> pinned(Endpoint input, Type format) {
        return Optional.ofNullable(pinned.get(input)).filter(record -> Types.same(record.format(), format));
    }

    /** Has every sample taken afresh. */
    public void forget() {
        kept.clear();
        pinned.clear();
        changes.send(this);
    }

    /**
     * Runs what is upstream, unless that has been done. It is not for the window's thread.
     *
     * @param agreed the definitions of the feeds for which the user has just agreed to reaching outside
     */
    public synchronized Sample take(Trial.Feed feed, Collection<List<Object>> agreed) throws IOException {
        Excerpt excerpt = feed.excerpt();
        if (excerpt == null) {
            return new Sample(List.of(), null, feed.obstacle(), "", false);
        }
        boolean mayReachOutside = agreed.contains(feed.definition());
        Sample sample = kept.get(feed.flow());
        if (sample == null
                || !sample.definition().equals(feed.definition())
                || (mayReachOutside && !sample.question().isEmpty())) {
            sample = preview(excerpt, feed.definition(), mayReachOutside);
            kept.put(feed.flow(), sample);
        }
        return sample;
    }

    /** Drops the samples that can be taken again unasked, since their files may have changed. */
    public void refresh() {
        kept.values().removeIf(sample -> !sample.reachedOutside());
    }

    private static Sample preview(Excerpt excerpt, List<Object> definition, boolean mayReachOutside)
            throws IOException {
        Preview preview = new Preview(excerpt, new Preview.Limits(RECORDS, SOURCE_RECORDS, mayReachOutside), OPTIONS);
        RunEvent finish = Rehearsal.frugally(() -> preview.run(progress -> {
            if (progress.seconds() > MOST_SECONDS) {
                preview.cancel();
            }
        }));
        Failure failure = finish.failure();
        String message = failure == null
                ? ""
                : (failure.component() == null ? "" : failure.component() + ": ") + failure.message();
        if (!(finish.detail() instanceof Detail.Sample found)) {
            return new Sample(definition, null, "", message, false);
        }
        return new Sample(
                definition,
                KeptRecords.read(found, RecordLayout.of(excerpt.flow().format())),
                finish.status() == RunEvent.Status.CANCELLED
                        ? "Taking the sample was stopped after " + (int) MOST_SECONDS + " seconds."
                        : message.isEmpty() ? "" : "A run would fail upstream. " + message,
                "",
                mayReachOutside);
    }
}
