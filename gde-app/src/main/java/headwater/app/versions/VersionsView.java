package headwater.app.versions;

import static java.util.Objects.requireNonNull;

import headwater.app.theme.Widgets;
import headwater.project.versions.Version;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list of versions, beside what has changed since the chosen one. */
public final class VersionsView extends HBox {
    private final VersionsModel model;
    private final ListView<Version> list;

    public VersionsView(VersionsModel model) {
        this.model = model;
        RepositoryModel repository = model.repository();
        list = Widgets.growing(new ListView<>(model.versions()));
        list.setId("versions");
        list.setCellFactory(view -> new VersionCell());
        Label empty = Widgets.label("", "muted");
        empty.textProperty().bind(model.whenEmpty());
        list.setPlaceholder(empty);
        Widgets.onPick(
                list,
                () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .ifPresent(model::choose));
        model.chosen()
                .subscribe(version ->
                        list.getSelectionModel().select(model.versions().indexOf(version)));

        Label subject = Widgets.label("", "strong");
        subject.textProperty().bind(model.subject().map(path -> String.valueOf(path.getFileName())));
        Button show = onVersion("Show", repository::show);
        Widgets.showWhile(show, model.isFile());
        Button checkIn = button("Check In…", repository::checkInAll);
        checkIn.disableProperty().bind(model.subject().isNull().or(repository.busy()));
        VBox left = new VBox(
                Widgets.styled(
                        Widgets.row(
                                4,
                                subject,
                                Widgets.spacer(),
                                show,
                                onVersion("Restore", repository::restore),
                                onVersion("Tag…", (path, version) -> repository.tag(version.id()))),
                        "data-bar",
                        "panel-bar"),
                list);

        Label title = Widgets.label("", "muted");
        title.setId("comparison");
        ListView<Comparison.Line> lines = Widgets.growing(Widgets.styled(new ListView<>(), "lines"));
        lines.setId("changes");
        lines.setCellFactory(view -> {
            LineCell cell = new LineCell();
            // Else a cell is as wide as its text.
            cell.prefWidthProperty().bind(view.widthProperty().subtract(16));
            return cell;
        });
        model.outcome().subscribe(outcome -> {
            title.setText(outcome.title());
            lines.getItems().setAll(outcome.lines());
        });
        Widgets.onPick(
                lines,
                () -> Optional.ofNullable(lines.getSelectionModel().getSelectedItem())
                        .map(Comparison.Line::change)
                        .ifPresent(model::pointAt));
        Widgets.onActivate(
                lines,
                () -> Optional.ofNullable(lines.getSelectionModel().getSelectedItem())
                        .map(Comparison.Line::file)
                        .ifPresent(model::show));
        VBox right = Widgets.styled(
                new VBox(
                        Widgets.styled(Widgets.row(4, title, Widgets.spacer(), checkIn), "data-bar", "panel-bar"),
                        lines),
                "next-column");
        left.setPrefWidth(420);
        right.setPrefWidth(520);
        for (VBox column : List.of(left, right)) {
            column.setMinSize(0, 0);
            getChildren().add(Widgets.growing(column));
        }
    }

    @Override
    public void requestFocus() {
        list.requestFocus();
    }

    private Button onVersion(String text, BiConsumer<Path, Version> work) {
        Button button = button(
                text,
                () -> work.accept(
                        requireNonNull(model.subject().get()),
                        requireNonNull(model.chosen().get())));
        button.disableProperty()
                .bind(model.chosen().isNull().or(model.repository().busy()));
        return button;
    }

    private static Button button(String text, Runnable work) {
        Button button = Widgets.styled(new Button(text), "flat");
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> work.run());
        return button;
    }

    private static final class VersionCell extends ListCell<Version> {
        @Override
        protected void updateItem(@Nullable Version version, boolean empty) {
            super.updateItem(version, empty);
            setPrefWidth(0);
            setGraphic(null);
            setTooltip(
                    version == null
                            ? null
                            : Widgets.tooltip(version.message() + "\n" + version.id() + " by " + version.author()));
            if (version != null) {
                HBox row = Widgets.row(8, Widgets.label(version.message(), "message"));
                version.tags().forEach(tag -> row.getChildren().add(Widgets.label(tag, "pill", "outer-port")));
                row.getChildren()
                        .addAll(Widgets.spacer(), Widgets.label(version.author() + " · " + version.when(), "caption"));
                row.getChildren().stream()
                        .skip(1)
                        .filter(Label.class::isInstance)
                        .forEach(part -> ((Label) part).setMinWidth(USE_PREF_SIZE));
                setGraphic(row);
            }
        }
    }

    private static final class LineCell extends ListCell<Comparison.Line> {
        @Override
        protected void updateItem(Comparison.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setWrapText(true);
            String text = line == null ? "" : line.text();
            setText(line != null && line.change() != null && !line.isHeading() ? "    " + text : text);

            Widgets.setState(this, "heading", line != null && line.isHeading());
            Widgets.setState(this, "added", text.startsWith("+ "));
            Widgets.setState(this, "removed", text.startsWith("- "));
        }
    }
}
