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
    private final ObservableList<Step<T>> past = FXCollections.observableArrayList();
    private final ObservableList<Step<T>> future = FXCollections.observableArrayList();
    private final BooleanBinding canUndo = Bindings.isNotEmpty(past);
    private final BooleanBinding canRedo = Bindings.isNotEmpty(future);
    private final BooleanBinding modified;
    private final LongSupplier nanoseconds;
    private @Nullable Object lastTopic;
    private long lastEditTime;

    /** An edit that reaches into other files too. It moves each history that it is in, with {@link #stepWith}. */
    public interface Companion {
        void step(boolean back);
    }

    private record Step<T>(T value, @Nullable Companion companion) {}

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
            past.add(new Step<>(before, null));
        }
        lastTopic = topic;
        lastEditTime = now;
        future.clear();
        current.set(after);
    }

    /** Makes one file's part of a wider edit. */
    public void editWith(Companion companion, T value) {
        past.add(new Step<>(get(), companion));
        lastTopic = null;
        future.clear();
        current.set(value);
    }

    /** Lets Undo here take back an edit that changed only other files. */
    public void join(Companion companion) {
        editWith(companion, get());
    }

    /** Undoes or redoes a part of a wider edit if it is next in turn, and returns whether it was. */
    public boolean stepWith(Companion companion, boolean back) {
        boolean isNext = companion.equals(nextCompanion(back ? past : future));
        if (isNext) {
            step(back ? past : future, back ? future : past);
        }
        return isNext;
    }

    public void undo() {
        travel(true);
    }

    public void redo() {
        travel(false);
    }

    /** Notes what the file now holds, which may be older than the current value. */
    public void markSaved(T value) {
        saved.set(value);
        lastTopic = null;
    }

    /** Whether there has been any edit, even one that is now undone. */
    public boolean wasEdited() {
        return !past.isEmpty() || !future.isEmpty();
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

    private void travel(boolean back) {
        Companion companion = nextCompanion(back ? past : future);
        if (companion != null) {
            companion.step(back);
        } else {
            step(back ? past : future, back ? future : past);
        }
    }

    private @Nullable Companion nextCompanion(List<Step<T>> steps) {
        return steps.isEmpty() ? null : steps.get(steps.size() - 1).companion();
    }

    private void step(List<Step<T>> from, List<Step<T>> to) {
        if (!from.isEmpty()) {
            lastTopic = null;
            Step<T> step = from.remove(from.size() - 1);
            to.add(new Step<>(get(), step.companion()));
            current.set(step.value());
        }
    }
}
