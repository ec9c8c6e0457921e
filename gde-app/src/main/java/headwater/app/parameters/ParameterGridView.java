package headwater.app.parameters;

import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A row for each parameter: its name, its value, and what that resolves to. */
public final class ParameterGridView extends ScrollPane {
    private final ParameterGridModel model;
    private final VBox column = new VBox(4);
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private boolean showing;

    public ParameterGridView(ParameterGridModel model) {
        this.model = model;
        Button add = new Button("Add parameter", Icons.symbol("plus"));
        add.disableProperty().bind(model.damage().isNotEmpty());
        add.setOnAction(event -> model.add().map(lines::get).ifPresent(line -> line.plain.requestFocus()));
        Label damage = Widgets.paragraph("", "danger");
        damage.textProperty()
                .bind(model.damage().map(reason -> reason.isEmpty() ? "" : "Mend the text first. " + reason));
        setContent(Widgets.styled(
                new VBox(
                        new VBox(
                                3,
                                Widgets.label(model.title(), "heading"),
                                Widgets.paragraph(
                                        "A value may use other parameters as $NAME. Graphs see the file as it is saved.",
                                        "caption")),
                        damage,
                        column,
                        add),
                "form"));
        setFitToWidth(true);
        model.rows().subscribe(rows -> show());
        model.resolved().subscribe((before, now) -> show());
    }

    private void show() {
        List<ParameterGridModel.Row> rows = model.rows().get();
        List<String> names = rows.stream().map(ParameterGridModel.Row::name).toList();
        lines.keySet().retainAll(names);
        List<Line> wanted = names.stream()
                .map(name -> lines.computeIfAbsent(name, Line::new))
                .toList();
        if (!wanted.equals(column.getChildren())) {
            column.getChildren().setAll(wanted);
        }
        showing = true;
        IntStream.range(0, rows.size()).forEach(index -> wanted.get(index).show(rows.get(index)));
        showing = false;
    }

    private final class Line extends HBox {
        private final TextField plain = Widgets.styled(new TextField(), "code");
        private final TextField hidden = new PasswordField();
        private final Label resolved = Widgets.label("", "caption");
        private final Button remove;

        Line(String name) {
            super(8);
            setAlignment(Pos.CENTER_LEFT);
            setId("parameter-" + name);
            Label title = Widgets.label(name, "code");
            title.setMinWidth(150);
            title.setPrefWidth(150);
            remove = Widgets.iconButton("close", "Remove the value", () -> model.set(name, null));
            for (TextField box : List.of(plain, hidden)) {
                box.setPrefWidth(300);
                box.setMinWidth(160);
                box.textProperty().subscribe((before, text) -> {
                    if (!showing) {
                        model.set(name, text);
                    }
                });
            }
            resolved.setPrefWidth(0);
            resolved.setMaxWidth(Double.MAX_VALUE);
            getChildren().addAll(title, plain, hidden, remove, Widgets.growing(resolved));
        }

        void show(ParameterGridModel.Row row) {
            String text = row.value() == null ? "" : row.value().text().replace('\n', ' ');
            for (TextField box : List.of(plain, hidden)) {
                if (!box.getText().equals(text)) {
                    box.setText(text);
                }
                box.setPromptText(row.value() == null ? row.fallback() : "empty");
                box.setEditable(row.isEditable());
            }
            Widgets.show(plain, !row.isSecret());
            Widgets.show(hidden, row.isSecret());
            remove.setVisible(row.value() != null);
            resolved.setText(model.resolved().get().getOrDefault(row.name(), ""));
        }
    }
}
