package headwater.app.document;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.util.Subscription;

/** A request from a view model to whichever views are listening, such as "take the keyboard". */
public final class Signal<T> {
    private final List<Consumer<T>> listeners = new CopyOnWriteArrayList<>();

    public Subscription subscribe(Consumer<T> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public void send(T request) {
        listeners.forEach(listener -> listener.accept(request));
    }
}
