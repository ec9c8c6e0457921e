package headwater.runtime.schedule;

import headwater.runtime.operator.Context;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A step's workers, one for each station that it has run at. */
final class Workers<T> {
    private final Function<Context, T> factory;
    private final Map<Station, T> workers = new ConcurrentHashMap<>();

    Workers(Function<Context, T> factory) {
        this.factory = factory;
    }

    void clear() {
        workers.clear();
    }

    T at(Station station) {
        T worker = workers.get(station);
        if (worker == null) {
            // One at a time, so that a factory may note its workers in a plain list.
            synchronized (this) {
                worker = factory.apply(station);
            }
            workers.put(station, worker);
        }
        return worker;
    }
}
