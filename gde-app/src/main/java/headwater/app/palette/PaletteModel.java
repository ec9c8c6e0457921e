package headwater.app.palette;

import headwater.app.organizer.Matching;
import headwater.graph.component.Declaration;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A list of things to do, narrowed by typing. */
public final class PaletteModel {

    /**
     * One thing to do.
     *
     * @param note shown beside the name, such as a shortcut
     * @param content more words by which it is found
     * @param component the kind of component whose icon it shows
     */
    public record Entry(
            String name,
            String note,
            String content,
            @Nullable Declaration component,
            Runnable work) {
        public Entry(String name, String note, @Nullable Declaration component, Runnable work) {
            this(name, note, "", component, work);
        }

        public static Entry of(Declaration component, Runnable work) {
            return new Entry(component.title(), component.category().title(), component, work);
        }
    }

    private final StringProperty search = new SimpleStringProperty("");
    private final StringProperty prompt = new SimpleStringProperty("");
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final ObservableList<Entry> matches = FXCollections.observableArrayList();
    private List<Entry> entries = List.of();

    public PaletteModel() {
        search.subscribe(this::narrow);
    }

    public void open(String question, List<Entry> choices) {
        entries = choices;
        prompt.set(question);
        search.set("");
        narrow();
        showing.set(true);
    }

    public void close() {
        showing.set(false);
    }

    public void choose(Entry entry) {
        close();
        entry.work().run();
    }

    public StringProperty search() {
        return search;
    }

    public ReadOnlyStringProperty prompt() {
        return prompt;
    }

    public ReadOnlyBooleanProperty showing() {
        return showing;
    }

    public ObservableList<Entry> matches() {
        return matches;
    }

    private void narrow() {
        matches.setAll(entries.stream()
                .filter(entry -> rank(entry) >= 0)
                .sorted(Comparator.comparingInt(this::rank))
                .toList());
    }

    private int rank(Entry entry) {
        return Matching.rank(search.get(), entry.name(), entry.note() + " " + entry.content());
    }
}
