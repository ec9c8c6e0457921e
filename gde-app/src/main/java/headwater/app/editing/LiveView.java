package headwater.app.editing;

import headwater.app.check.Spot;
import headwater.app.data.SheetView;
import headwater.app.theme.Figures;
import headwater.app.theme.Widgets;
import headwater.project.viewing.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Live results: a line that sums them up, anything that stands in their way, and the records. */
public final class LiveView extends VBox {
    private static final double COMPACT_HEIGHT = 28 + 5 * 24 + 12;

    /** A click on a failure has its place in the DML shown. */
    public LiveView(LiveModel model, boolean isCompact, Consumer<Spot> goTo) {
        getStyleClass().addAll("live", isCompact ? "compact" : "bottom-panel");
        setMinSize(0, 0);
        SheetView table = new SheetView(isCompact ? "field-results" : "live-results");
        table.getStyleClass().add("live-records");
        table.setPlaceholder(new Label());
        table.setFocusTraversable(!isCompact);
        Label title =
                Widgets.label(isCompact ? "Result on the first records" : "Live results", "caption", "live-title");
        title.setMinWidth(USE_PREF_SIZE);
        Label summary = Widgets.label("", "caption", "live-summary");
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        Hyperlink rejects = Widgets.styled(
                Widgets.link(
                        "", () -> model.onlyRejects().set(!model.onlyRejects().get())),
                "live-rejects");
        rejects.setMinWidth(USE_PREF_SIZE);
        Button again = Widgets.iconButton("refresh", "Take a new sample", model::resample);
        again.setFocusTraversable(false);
        rejects.setFocusTraversable(false);
        Label trouble = Widgets.paragraph("", "live-trouble");
        trouble.setMaxWidth(Double.MAX_VALUE);
        trouble.setOnMouseClicked(
                event -> Optional.ofNullable(model.results().get().spot()).ifPresent(goTo));
        Label question = Widgets.paragraph("", "small-print");
        Button agree = new Button("Take a Sample");
        agree.setOnAction(event -> model.agree());
        VBox consent = Widgets.styled(new VBox(8, question, agree), "live-consent");
        Label reason = Widgets.paragraph("", "live-reason");
        reason.setMaxWidth(Double.MAX_VALUE);
        Runnable explain = () -> {
            Sheet.Row row = table.getSelectionModel().getSelectedItem();
            Results results = model.results().get();
            // Only a rehearsal has rejects, and the details of its rows are their reasons.
            List<String> own = row == null || results.rejects() == 0
                    ? List.of()
                    : row.details().get();
            reason.setText(
                    !own.isEmpty()
                            ? own.get(0)
                            : results.rejects() == 0 ? "" : "The first reject: " + results.firstReason());
        };
        table.getSelectionModel().selectedItemProperty().subscribe(explain);
        if (isCompact) {
            table.setPrefHeight(COMPACT_HEIGHT);
            table.setMinHeight(USE_PREF_SIZE);
            setMinHeight(USE_PREF_SIZE);
            getChildren()
                    .addAll(
                            Widgets.row(4, title, Widgets.spacer(), again),
                            trouble,
                            consent,
                            table,
                            Widgets.row(8, summary, rejects),
                            reason);
        } else {
            getChildren()
                    .addAll(
                            Widgets.styled(
                                    Widgets.row(10, title, summary, rejects, Widgets.spacer(), again), "live-bar"),
                            trouble,
                            consent,
                            Widgets.growing(table),
                            reason);
        }
        model.results().subscribe(results -> {
            Sheet sheet = results.sheet();
            if (sheet != null) {
                table.update(sheet);
            }
            if (isCompact && !table.getColumns().isEmpty()) {
                table.getColumns().get(0).setVisible(false);
            }
            explain.run();
            Widgets.setState(table, "stale", sheet == null);
            Widgets.show(table, !table.getColumns().isEmpty());
            summary.setText(results.summary());
            rejects.setText(
                    model.onlyRejects().get()
                            ? Figures.count(results.rejects()) + " rejected · show all"
                            : Figures.count(results.rejects()) + " rejected");
            Widgets.show(
                    rejects,
                    sheet != null
                            && (results.rejects() > 0 || model.onlyRejects().get()));
            trouble.setText(results.trouble());
            question.setText("To get records for this, " + results.question().replace("\n", ", and ") + ".");
            Widgets.show(consent, !results.question().isEmpty());
        });
    }
}
