package headwater.app.document;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Computes in the background, dropping every request and result that a newer request has overtaken. */
public final class Newest<T> {
    private final Services services;
    private final String failureTitle;
    private final Consumer<T> receiver;
    private final AtomicLong requests = new AtomicLong();

    public Newest(Services services, String failureTitle, Consumer<T> receiver) {
        this.services = services;
        this.failureTitle = failureTitle;
        this.receiver = receiver;
    }

    /** Drops whatever is still to come. */
    public void cancel() {
        requests.incrementAndGet();
    }

    public void request(Supplier<T> work) {
        request(work, services.background()::compute);
    }

    /** For work that is slow enough to hold up the checks. */
    public void requestApart(Supplier<T> work) {
        request(work, services.background()::scan);
    }

    private void request(Supplier<T> work, Function<Callable<Optional<T>>, CompletableFuture<Optional<T>>> start) {
        long request = requests.incrementAndGet();
        CompletableFuture<Optional<T>> result = start.apply(() -> {
            synchronized (this) {
                return request == requests.get() ? Optional.of(work.get()) : Optional.empty();
            }
        });
        services.dialogs().tellIfFails(failureTitle, result.thenAccept(value -> {
            if (request == requests.get()) {
                value.ifPresent(receiver);
            }
        }));
    }
}
