package headwater.app.panels;

import headwater.app.check.Finding;
import headwater.app.check.Spot;
import headwater.app.document.GraphDocument;
import headwater.app.document.Navigator;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.runtime.tracking.Failure;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Says why the last run failed, with a link to the DML line or the component. */
public final class FailureCard extends HBox {
    private static final int LINES_SHOWN = 5;

    private final Label title = Widgets.label("", "strong");
    private final Label message = Widgets.paragraph("", "code");
    private final Hyperlink link = Widgets.link("", this::follow);
    private final ObservableValue<@Nullable GraphDocument> graph;
    private final ObservableValue<@Nullable Failure> failure;
    private final Navigator navigator;

    public FailureCard(ObservableValue<@Nullable GraphDocument> graph, Navigator navigator) {
        super(10);
        this.graph = graph;
        this.navigator = navigator;
        failure = graph.flatMap(document -> document.run().failure());
        getStyleClass().add("failure-card");
        message.setMinHeight(USE_COMPUTED_SIZE);
        message.setMaxHeight(LINES_SHOWN * 17);
        setMinHeight(USE_PREF_SIZE);
        Button dismiss = Widgets.iconButton(
                "close",
                "Dismiss",
                () -> Optional.ofNullable(graph.getValue())
                        .ifPresent(document -> document.run().dismissFailure()));
        getChildren()
                .addAll(
                        Icons.level(Finding.Level.ERROR),
                        Widgets.growing(new VBox(3, Widgets.row(14, title, link), message)),
                        dismiss);
        failure.subscribe(this::show);
    }

    private void show(@Nullable Failure shown) {
        Widgets.show(this, shown != null);
        if (shown != null) {
            Spot spot = Spot.of(shown);
            title.setText(Objects.requireNonNullElse(shown.component(), "The job") + " failed");
            message.setText(shown.message());
            message.setTooltip(Widgets.tooltip(shown.message()));
            link.setText(spot.line() > 0 ? "Go to " + spot.describe() : "Show the component");
            Widgets.show(link, spot.line() > 0 || spot.component() != null);
        }
    }

    private void follow() {
        GraphDocument document = graph.getValue();
        Failure shown = failure.getValue();
        if (document != null && shown != null) {
            navigator.goTo(document, Spot.of(shown));
        }
    }
}
