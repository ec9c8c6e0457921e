package headwater.app.inspector;

import static java.util.Objects.requireNonNull;

import headwater.app.check.Inspection;
import headwater.app.document.SettingStudy;
import headwater.app.editing.LiveModel;
import headwater.app.editing.LiveView;
import headwater.app.theme.Widgets;
import headwater.graph.check.Trial;
import headwater.graph.component.Kind;
import headwater.graph.model.Value;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Follows the check of a field's DML, and shows under a transform or a test what it makes of real records. */
final class LiveField extends VBox {
    private final InspectorModel model;
    private final Consumer<Inspection> listener;
    private @Nullable LiveModel live;
    private Subscription study = Subscription.EMPTY;
    private @Nullable FormField field;
    private boolean isFollowing;

    LiveField(InspectorModel model, Consumer<Inspection> listener) {
        this.model = model;
        this.listener = listener;
        Widgets.show(this, false);
    }

    /** @param isInUse whether the field's text is in sight, and so worth checking */
    void show(FormField next, boolean isInUse) {
        field = next;
        if (!isInUse || (next.kind() != null && !next.kind().isDml())) {
            dispose();
        } else if (!isFollowing) {
            isFollowing = true;
            study = SettingStudy.follow(model.document(), next.setting(), this::text, this::inspected);
        }
    }

    void dispose() {
        isFollowing = false;
        study.unsubscribe();
        study = Subscription.EMPTY;
        hideResults();
    }

    /** The form may hear of an edit later than the check does. */
    private @Nullable String text() {
        FormField shown = requireNonNull(field);
        Value value = model.document().valueOf(shown.setting());
        return value instanceof Value.File ? null : value == null ? shown.fallback() : value.text();
    }

    private void inspected(Inspection inspection) {
        listener.accept(inspection);
        Trial trial = inspection.trial();
        FormField shown = field;
        boolean hasResults = isFollowing
                && trial != null
                && shown != null
                && !trial.feeds().isEmpty()
                && shown.value() != null
                && (shown.kind() instanceof Kind.Transform || shown.kind() instanceof Kind.Expression);
        if (!hasResults) {
            hideResults();
            return;
        }
        if (live == null) {
            live = new LiveModel(model.document().services());
            getChildren()
                    .setAll(new LiveView(
                            live,
                            true,
                            spot -> model.navigator().goTo(model.document().root(), spot)));
            Widgets.show(this, true);
        }
        live.show(inspection, model.document());
    }

    private void hideResults() {
        if (live != null) {
            live.close();
            live = null;
            getChildren().clear();
            Widgets.show(this, false);
        }
    }
}
