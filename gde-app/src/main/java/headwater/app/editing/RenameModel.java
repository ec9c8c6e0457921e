package headwater.app.editing;

import static java.util.Objects.requireNonNull;

import headwater.app.check.Setting;
import headwater.app.dialog.Explanations;
import headwater.app.document.DmlFileDocument;
import headwater.app.document.Document;
import headwater.app.document.EmbeddedDocument;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.app.document.Newest;
import headwater.app.document.Services;
import headwater.app.document.TextDocument;
import headwater.graph.model.GraphComponent;
import headwater.graph.sandbox.Sandbox;
import headwater.project.rename.Contents;
import headwater.project.rename.DmlText;
import headwater.project.rename.FieldRenamer;
import headwater.project.rename.Mention;
import headwater.project.rename.Renaming;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The renaming of one field: the name that is being typed, and what it would change. */
public final class RenameModel {
    private final Services services;
    private final List<Document> documents;
    private final Navigator navigator;
    private final @Nullable GraphDocument user;
    private final FieldRenamer renamer;
    private final StringProperty name = new SimpleStringProperty();
    private final ReadOnlyObjectWrapper<Plan> plan = new ReadOnlyObjectWrapper<>(new Plan(null, ""));

    /** A renaming, or why there is none. */
    record Plan(@Nullable Renaming renaming, String objection) {}

    private RenameModel(
            Services services,
            List<Document> documents,
            Navigator navigator,
            @Nullable GraphDocument user,
            FieldRenamer renamer,
            String suggestion) {
        this.services = services;
        this.documents = documents;
        this.navigator = navigator;
        this.user = user;
        this.renamer = renamer;
        Newest<Plan> planning = new Newest<>(services, "Could not rename " + renamer.name(), plan::set);
        name.set(suggestion.isEmpty() ? renamer.name() : suggestion);
        name.subscribe(typed -> planning.request(() -> planFor(typed.strip())));
    }

    /**
     * Finds all that must change with the word at a caret, and hands over the model; or tells why not.
     *
     * @param documents those that are open, whose unsaved edits count
     */
    public static void start(
            TextDocument document,
            int caret,
            String suggestion,
            Services services,
            List<Document> documents,
            Navigator navigator,
            Consumer<RenameModel> shower) {
        Contents drafts = new Contents(new HashMap<>(), new HashMap<>(), new HashMap<>());
        Sandbox sandbox = document.file().sandbox();
        for (Document open : documents) {
            open.graphDocument()
                    .map(GraphDocument::root)
                    .filter(graph -> graph.file().sandbox().root().equals(sandbox.root()))
                    .ifPresent(graph -> {
                        drafts.graphs().put(graph.file().path(), graph.graph());
                        drafts.arguments()
                                .put(graph.file().path(), graph.setup().arguments());
                    });
            if (open instanceof DmlFileDocument text && text.isDml()) {
                drafts.texts().put(text.file().path(), text.text().getValue());
            }
        }
        Mention mention = new Mention(placeOf(document), caret);
        String written = document.text().getValue();
        services.dialogs()
                .tellIfFails(
                        "Could not rename a field",
                        services.background()
                                .scan(() -> new FieldRenamer(
                                        services.catalogs().of(sandbox), sandbox, drafts, mention, written))
                                .thenAccept(renamer -> shower.accept(new RenameModel(
                                        services, documents, navigator, document.user(), renamer, suggestion))));
    }

    String oldName() {
        return renamer.name();
    }

    StringProperty name() {
        return name;
    }

    ReadOnlyObjectProperty<Plan> plan() {
        return plan.getReadOnlyProperty();
    }

    String describe(DmlText text) {
        return renamer.describe(text);
    }

    /** Whether the plan is for the name as it now stands, and changes something. */
    boolean isReady() {
        Renaming renaming = plan.get().renaming();
        return renaming != null
                && renaming.to().equals(name.get().strip())
                && !renaming.to().equals(renaming.from());
    }

    void apply() {
        Renaming renaming = requireNonNull(plan.get().renaming());
        boolean standsBy = user != null
                && !renaming.before().graphs().containsKey(user.file().path());
        new RenameStep(
                        services,
                        renaming,
                        documents,
                        navigator,
                        standsBy ? requireNonNull(user).file().history() : null)
                .make();
    }

    private Plan planFor(String typed) {
        try {
            return new Plan(renamer.to(typed), "");
        } catch (Renaming.Refused refused) {
            return new Plan(null, String.valueOf(refused.getMessage()));
        } catch (IOException unreadable) {
            return new Plan(null, Explanations.of(unreadable));
        }
    }

    /** The graph may spell a numbered name without its number. */
    private static DmlText placeOf(TextDocument document) {
        if (!(document instanceof EmbeddedDocument embedded)) {
            return DmlText.ofFile(document.file().path());
        }
        GraphDocument owner = embedded.user();
        Setting setting = embedded.setting();
        GraphComponent box = owner.graph().component(setting.component());
        boolean isCanonical = (setting.isFormat() ? box.formats() : box.parameters()).containsKey(setting.name());
        String spelling = isCanonical ? setting.name() : setting.name().replaceFirst("[0-9]+$", "");
        return new DmlText(
                document.file().path(), owner.checking().prefix() + setting.component(), spelling, setting.isFormat());
    }
}
