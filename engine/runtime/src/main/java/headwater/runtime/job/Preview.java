package headwater.runtime.job;

import headwater.graph.check.Excerpt;
import headwater.graph.parameters.Masker;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.debug.Sampler;
import headwater.runtime.debug.Tap;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.tracking.Detail;
import headwater.runtime.tracking.Evidence;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.Rejection;
import headwater.runtime.tracking.RunEvent;
import headwater.runtime.tracking.RunEvent.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs what lies upstream of a flow on the first records of its sources. It is no job: it locks and changes nothing. */
public final class Preview {
    public static final String CONSENT = "--allow-outside";

    private final ResolvedGraph graph;
    private final List<Route> routes;
    private final Sampler sampler;
    private final PhaseRun run;
    private final boolean mayReachOutside;
    private final long started = System.nanoTime();
    private volatile @Nullable String outsideFile;

    /**
     * How far it goes.
     *
     * @param records the most that are sampled
     * @param sourceRecords the most that each partition of a source gives
     * @param mayReachOutside whether programs may be run, databases queried and pipes read
     */
    public record Limits(long records, long sourceRecords, boolean mayReachOutside) {}

    public Preview(Excerpt excerpt, Limits limits, JobOptions options) {
        graph = excerpt.graph();
        mayReachOutside = limits.mayReachOutside();
        routes = Route.of(graph);
        sampler = new Sampler(excerpt.flow().format(), limits.records(), graph.masker());
        String sampled = routes.get(graph.flows().indexOf(excerpt.flow())).name();
        Set<String> fed = new HashSet<>();
        routes.forEach(route -> fed.add(route.to().label()));
        Function<Route, List<Tap>> taps = route -> {
            List<Tap> own = new ArrayList<>();
            if (!fed.contains(route.from().label())) {
                own.add(sampler.limit(limits.sourceRecords()));
            }
            if (route.name().equals(sampled)) {
                own.add(sampler);
            }
            return own;
        };
        run = new PhaseRun(
                graph,
                routes,
                WholePhase.first(graph),
                new Services(options, null, this::note, new Forgetful(graph.masker()), taps));
        // A program or a database must not be given records that a real run would have kept from it.
        if (!mayReachOutside) {
            run.execution.outliveRejects();
        }
    }

    /** Returns the finish event. It has the sample, even if it failed, or else a choice for the user. */
    public RunEvent run(Consumer<RunEvent> progress) {
        List<String> deeds = new ArrayList<>();
        for (ResolvedComponent<?> component : graph.components()) {
            String deed = component.phase() == 0 ? reachesOutside(component) : null;
            if (deed != null && !mayReachOutside) {
                deeds.add(component.label() + " " + deed);
            }
        }
        if (!deeds.isEmpty()) {
            return asking(String.join("\n", deeds));
        }
        Counts counts = new Counts(graph, routes);
        boolean succeeded = false;
        Failure failure;
        try {
            succeeded = run.run(() -> {
                run.countInto(counts, false);
                progress.accept(event(Status.RUNNING, counts, null));
            });
            failure = run.execution.failure();
        } catch (InterruptedException interrupted) {
            failure = null;
        } catch (RuntimeException | OutOfMemoryError thrown) {
            failure = new Failure(null, JobFailure.from(thrown).cause().reason(), null);
        }
        String outside = outsideFile;
        if (outside != null) {
            return asking(outside + " is a pipe or device, and reading it uses up its data");
        }
        run.countInto(counts, true);
        Status status = failure != null ? Status.FAILED : succeeded || sampler.isFull() ? Status.OK : Status.CANCELLED;
        return event(status, counts, failure).with(sampler.sample());
    }

    /** May be called from any thread, at any time. */
    public void cancel() {
        run.execution.cancel();
    }

    private void note(Path file) throws IOException {
        if (!mayReachOutside
                && Files.readAttributes(file, BasicFileAttributes.class).isOther()) {
            outsideFile = file.toString();
            throw new IOException("it is not an ordinary file");
        }
    }

    private RunEvent asking(String deeds) {
        return new RunEvent(
                        Status.FAILED,
                        0,
                        List.of(),
                        List.of(),
                        new Failure(null, graph.masker().mask(deeds), null))
                .with(new Detail.Choice(List.of(CONSENT)));
    }

    private RunEvent event(Status status, Counts counts, @Nullable Failure failure) {
        Set<String> running = new HashSet<>();
        routes.forEach(route -> running.add(route.from().label()));
        return new RunEvent(
                status,
                (System.nanoTime() - started) / 1e9,
                counts.flows(),
                counts.components().stream()
                        .filter(component -> running.contains(component.name()))
                        .toList(),
                failure == null
                        ? null
                        : new Failure(failure.component(), graph.masker().mask(failure.message()), failure.source()));
    }

    private static <S> @Nullable String reachesOutside(ResolvedComponent<S> resolved) {
        return resolved.component() instanceof RunnableComponent<S> runnable
                ? runnable.reachesOutside(resolved.settings())
                : null;
    }

    /** A preview has no history. */
    private record Forgetful(Masker masker) implements Evidence {
        @Override
        public String mask(String text) {
            return masker.mask(text);
        }

        @Override
        public void rejected(String component, Supplier<Rejection> rejection) {}

        @Override
        public void keep(String output, byte[] data, int from, int to) {}
    }
}
