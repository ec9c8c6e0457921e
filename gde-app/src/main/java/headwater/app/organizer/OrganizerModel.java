package headwater.app.organizer;

import headwater.graph.component.Category;
import headwater.graph.component.Declaration;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The components that match a search. */
public final class OrganizerModel {
    private final ObjectProperty<List<Declaration>> declarations;
    private final StringProperty search = new SimpleStringProperty("");

    public OrganizerModel(List<Declaration> declarations) {
        this.declarations = new SimpleObjectProperty<>(declarations);
    }

    /** What there is to find, which grows when a sandbox's jars are loaded. */
    public ObjectProperty<List<Declaration>> declarations() {
        return declarations;
    }

    public StringProperty search() {
        return search;
    }

    public Map<Category, List<Declaration>> matches() {
        return declarations.get().stream()
                .filter(declaration -> rank(declaration) >= 0)
                .collect(Collectors.groupingBy(
                        Declaration::category, () -> new EnumMap<>(Category.class), Collectors.toList()));
    }

    /** The component that Enter adds, once something has been typed. */
    public Optional<Declaration> bestMatch() {
        return declarations.get().stream()
                .filter(declaration -> !search.get().isBlank() && rank(declaration) >= 0)
                .min(Comparator.comparingInt(this::rank));
    }

    private int rank(Declaration declaration) {
        return Matching.rank(search.get(), declaration.title(), declaration.type() + " " + declaration.summary());
    }
}
