package headwater.app.data;

import headwater.app.action.ActionControls;
import headwater.app.theme.Widgets;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A dataset's records, under the controls that choose them and beside the one that is chosen. */
public final class DataView extends VBox {
    /** Three lines. The tooltip has the rest. */
    private static final double TROUBLE_HEIGHT = 56;

    private final DataModel model;
    private final SheetView grid = new SheetView("data");

    public DataView(DataModel model) {
        this.model = model;
        Label empty = Widgets.label("", "muted", "excuse");
        empty.setWrapText(true);
        grid.setPlaceholder(empty);
        grid.getSelectionModel().selectedItemProperty().subscribe((before, row) -> model.choose(row));
        ListView<String> details = SheetView.beside(model.details());
        details.setId("record");
        Label trouble = new Label() {
            @Override
            protected double computePrefHeight(double width) {
                return Math.min(TROUBLE_HEIGHT, super.computePrefHeight(width));
            }
        };
        trouble.getStyleClass().add("trouble");
        trouble.setWrapText(true);
        trouble.setMinHeight(USE_PREF_SIZE);
        Widgets.showWhile(trouble, trouble.textProperty().isNotEmpty());
        trouble.setMaxWidth(Double.MAX_VALUE);
        model.result().subscribe(result -> {
            grid.show(result.sheet());
            empty.setText(result.sheet().headings().isEmpty() ? result.summary() : "No records");
            trouble.setText(result.trouble().replaceAll("\\s*\n\\s*", " · "));
            trouble.setTooltip(Widgets.tooltip(result.trouble()));
        });
        HBox middle = Widgets.growing(new HBox(Widgets.growing(grid), details));
        middle.setMinHeight(0);
        getChildren().addAll(controls(), middle, trouble);
    }

    @Override
    public void requestFocus() {
        grid.requestFocus();
    }

    private Node controls() {
        Label title = Widgets.label("", "strong");
        title.textProperty().bind(model.title());
        TextField filter = Widgets.growing(field("data-filter", model.filter(), model::fromTheStart));
        filter.setPromptText("Filter: a DML expression, then Enter");
        filter.setMinWidth(80);
        TextField first = field("data-first", model.first(), model::jump);
        first.setPrefColumnCount(7);
        first.setTooltip(Widgets.tooltip("The number of the first record to look at"));
        Button previous = Widgets.iconButton("chevron-left", "Previous page", model::previousPage);
        previous.disableProperty().bind(model.first().isEqualTo("1"));
        Button next = Widgets.iconButton("chevron-right", "Next page", model::nextPage);
        next.disableProperty().bind(model.result().map(result -> result.next() == 0));
        CheckBox statistics = new CheckBox("Statistics");
        statistics.selectedProperty().bindBidirectional(model.wantsStatistics());
        Label from = Widgets.label("From", "muted");
        List.of(statistics, from).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        Label summary = Widgets.label("", "muted");
        summary.setId("data-summary");
        summary.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> !model.progress().get().isEmpty()
                                ? model.progress().get()
                                : model.result().get().sheet().headings().isEmpty()
                                        ? ""
                                        : model.result().get().summary(),
                        model.progress(),
                        model.result()));
        Hyperlink stop = Widgets.link("Stop", model::stop);
        Widgets.showWhile(stop, model.progress().isNotEmpty());
        HBox bar = Widgets.row(
                8, title, partitions(), filter, from, first, new HBox(previous, next), statistics, summary, stop);
        bar.setMinHeight(USE_PREF_SIZE);
        Widgets.showWhile(bar, model.title().isNotEmpty());
        return Widgets.styled(bar, "data-bar");
    }

    private Node partitions() {
        ComboBox<String> choice = new ComboBox<>();
        choice.setId("data-partition");
        model.partitions().subscribe(count -> {
            choice.getItems()
                    .setAll(IntStream.range(-1, count.intValue())
                            .mapToObj(index -> index < 0 ? "All partitions" : "Partition " + index)
                            .toList());
            choice.getSelectionModel().selectFirst();
            Widgets.show(choice, count.intValue() > 1);
        });
        model.partition().subscribe((before, now) -> choice.getSelectionModel().select(now.intValue() + 1));
        choice.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((before, index) -> model.partition().set(Math.max(0, index.intValue()) - 1));
        return choice;
    }

    private static TextField field(String id, StringProperty text, Runnable onEnter) {
        TextField field = Widgets.styled(new TextField(), "code", ActionControls.SCRATCH_TEXT);
        field.setId(id);
        field.textProperty().bindBidirectional(text);
        field.setOnAction(event -> onEnter.run());
        return field;
    }
}
