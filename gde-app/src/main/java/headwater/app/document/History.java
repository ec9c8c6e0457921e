package headwater.app.document;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** An immutable value and all that it has been. Every edit goes through here, which gives undo and the modified mark. */
public final class History<T> {
    private static final long PAUSE_NANOSECONDS = TimeUnit.SECONDS.toNanos(1);

    private final ReadOnlyObjectWrapper<T> current;
    private final ObjectProperty<@Nullable T> saved;
    private final ObservableList<T> past = FXCollections.observableArrayList();
    private final ObservableList<T> future = FXCollections.observableArrayList();
    private final BooleanBinding canUndo = Bindings.isNotEmpty(past);
    private final BooleanBinding canRedo = Bindings.isNotEmpty(future);
    private final BooleanBinding modified;
    private final LongSupplier nanoseconds;
    private @Nullable Object lastTopic;
    private long lastEditTime;

    public History(T initial, LongSupplier nanoseconds) {
        this.current = new ReadOnlyObjectWrapper<>(initial);
        this.saved = new SimpleObjectProperty<>(initial);
        this.modified = current.isNotEqualTo(saved);
        this.nanoseconds = nanoseconds;
    }

    public T get() {
        return current.get();
    }

    public ReadOnlyObjectProperty<T> current() {
        return current.getReadOnlyProperty();
    }

    /** Makes an edit that is one step of undo. */
    public void edit(UnaryOperator<T> change) {
        edit(new Object(), change);
    }

    /** Makes an edit that joins the one before if it has an equal topic and follows without a pause, as typing does. */
    public void edit(Object topic, UnaryOperator<T> change) {
        T before = get();
        T after = change.apply(before);
        if (after.equals(before)) {
            return;
        }
        long now = nanoseconds.getAsLong();
        if (!topic.equals(lastTopic) || now - lastEditTime > PAUSE_NANOSECONDS) {
            past.add(before);
        }
        lastTopic = topic;
        lastEditTime = now;
        future.clear();
        current.set(after);
    }

    public void undo() {
        step(past, future);
    }

    public void redo() {
        step(future, past);
    }

    /** Notes what the file now holds, which may be older than the current value. */
    public void markSaved(T value) {
        saved.set(value);
        lastTopic = null;
    }

    public ObservableBooleanValue canUndo() {
        return canUndo;
    }

    public ObservableBooleanValue canRedo() {
        return canRedo;
    }

    public ObservableBooleanValue modified() {
        return modified;
    }

    private void step(List<T> from, List<T> to) {
        if (!from.isEmpty()) {
            lastTopic = null;
            to.add(get());
            current.set(from.remove(from.size() - 1));
        }
    }
}
