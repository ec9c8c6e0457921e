package headwater.app.document;

import headwater.app.check.Finding;
import headwater.app.check.Inspection;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;

/** A transform or format that is embedded in a graph, given a tab of its own. Its edits are the graph's. */
public final class EmbeddedDocument implements TextDocument {
    private final GraphDocument owner;
    private final Setting setting;
    private final ObservableValue<String> text;
    private final ObservableValue<List<Finding>> problems;
    private final ObjectProperty<Inspection> inspection = new SimpleObjectProperty<>(Inspection.NONE);
    private final Subscription study;
    private final Signal<Spot> caretRequests = new Signal<>();

    public EmbeddedDocument(GraphDocument owner, Setting setting) {
        this.owner = owner;
        this.setting = setting;
        text = owner.current()
                .map(graph -> Optional.ofNullable(owner.valueOf(setting))
                        .map(Value::text)
                        .orElse(""));
        problems = Bindings.createObjectBinding(
                () -> inspection.get().trial() != null
                        ? inspection.get().findings()
                        : owner.findings().get().of(setting),
                inspection,
                owner.findings());
        study = SettingStudy.follow(owner, setting, text::getValue, inspection::set);
    }

    public Setting setting() {
        return setting;
    }

    /** Whether the graph still embeds this text. */
    @Override
    public boolean exists() {
        return owner.has(setting) && !(owner.valueOf(setting) instanceof Value.File);
    }

    @Override
    public String title() {
        return setting.component() + " · " + setting.name();
    }

    @Override
    public StoredFile<Graph> file() {
        return owner.file();
    }

    @Override
    public Optional<GraphDocument> graphDocument() {
        return Optional.of(owner);
    }

    @Override
    public ObservableValue<List<Finding>> problems() {
        return problems;
    }

    @Override
    public void recheck() {
        // The graph's own check covers this text.
    }

    @Override
    public ObservableValue<String> text() {
        return text;
    }

    @Override
    public void edit(Object topic, String newText) {
        owner.set(topic, setting, Value.of(newText));
    }

    @Override
    public boolean isDml() {
        return setting.isFormat()
                || owner.shape(setting.component())
                        .parameter(setting.name())
                        .filter(slot -> slot.declared().kind().isDml())
                        .isPresent();
    }

    @Override
    public boolean isFormat() {
        return setting.isFormat();
    }

    @Override
    public ObservableValue<Inspection> inspection() {
        return inspection;
    }

    @Override
    public GraphDocument user() {
        return owner;
    }

    @Override
    public void close() {
        study.unsubscribe();
    }

    @Override
    public Signal<Spot> caretRequests() {
        return caretRequests;
    }

    @Override
    public boolean isPart() {
        return true;
    }
}
