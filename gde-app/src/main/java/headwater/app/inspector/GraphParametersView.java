package headwater.app.inspector;

import headwater.app.document.GraphDocument;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The inspector's page while no single component is selected: a grid of the graph's parameters. */
final class GraphParametersView extends VBox {
    private static final double NAME_WIDTH = 104;

    private final GraphParametersModel model;
    private final VBox grid = Widgets.styled(new VBox(), "parameter-grid");
    private final HBox headings = Widgets.styled(
            new HBox(nameCell("Name", "caption"), Widgets.label("Default", "caption")), "line", "headings");
    private final Map<String, Line> lines = new HashMap<>();
    private final Details details;

    /** The parameter whose details are shown. */
    private String chosen = "";

    private boolean showing;

    GraphParametersView(GraphDocument document) {
        model = new GraphParametersModel(document);
        details = new Details();
        getStyleClass().add("form");
        Button add = new Button("Add parameter", Icons.symbol("plus"));
        add.setOnAction(event -> model.add().map(lines::get).ifPresent(line -> line.value.requestFocus()));
        getChildren()
                .addAll(
                        new VBox(
                                3,
                                Widgets.label(document.title(), "heading"),
                                Widgets.paragraph(
                                        "Any value of a component can use a parameter as $NAME. Select a component to edit it.",
                                        "caption")),
                        grid,
                        add,
                        details);
        document.current().subscribe(graph -> show());
        document.findings()
                .subscribe(findings -> lines.forEach((name, line) -> line.resolved.setText(model.resolved(name))));
    }

    private void show() {
        Map<String, GraphParameter> parameters = model.parameters();
        showing = true;
        if (!lines.keySet().equals(parameters.keySet())) {
            lines.keySet().retainAll(parameters.keySet());
            List<Node> rows = new ArrayList<>(List.of(headings));
            parameters.keySet().forEach(name -> rows.add(lines.computeIfAbsent(name, Line::new)));
            grid.getChildren().setAll(rows);
        }
        if (!parameters.containsKey(chosen)) {
            chosen = parameters.keySet().stream().findFirst().orElse("");
        }
        parameters.forEach(
                (name, parameter) -> Objects.requireNonNull(lines.get(name)).show(parameter, name.equals(chosen)));
        List.of(grid, details).forEach(part -> Widgets.show(part, !parameters.isEmpty()));
        Optional.ofNullable(parameters.get(chosen)).ifPresent(details::show);
        showing = false;
    }

    private void choose(String name) {
        if (!showing) {
            chosen = name;
            show();
        }
    }

    private <T> void report(ObservableValue<T> control, Consumer<T> edit) {
        control.subscribe((before, now) -> {
            if (!showing) {
                edit.accept(now);
            }
        });
    }

    private static Label nameCell(String text, String styleClass) {
        Label cell = Widgets.label(text, styleClass);
        cell.setMinWidth(NAME_WIDTH);
        cell.setMaxWidth(NAME_WIDTH);
        cell.setWrapText(true);
        return cell;
    }

    private final class Line extends HBox {
        private final TextField value = Widgets.styled(new TextField(), "code");
        private final PasswordField secretValue = new PasswordField();
        private final Label resolved = Widgets.paragraph("", "caption");

        Line(String name) {
            getStyleClass().addAll("line", "small-print");
            setId("graph-parameter-" + name);
            for (TextField box : List.of(value, secretValue)) {
                box.setPromptText("Asked at each run");
                report(box.textProperty(), text -> model.typeDefault(name, text));
            }
            getChildren().addAll(nameCell(name, "code"), Widgets.growing(new VBox(2, value, secretValue, resolved)));
            setOnMousePressed(event -> choose(name));
            focusWithinProperty().subscribe((before, isWithin) -> {
                if (isWithin) {
                    choose(name);
                }
            });
        }

        void show(GraphParameter parameter, boolean isChosen) {
            Value initial = parameter.defaultValue();
            String text = initial == null ? "" : initial.text();
            for (TextField box : List.of(value, secretValue)) {
                ValueEditor.setText(box, text.replace('\n', ' '));
                // A text box would run the lines together.
                box.setEditable(!text.contains("\n"));
            }
            Widgets.show(value, !parameter.secret());
            Widgets.show(secretValue, parameter.secret());
            Widgets.setState(this, "chosen", isChosen);
        }
    }

    /** The rest of the chosen parameter's declaration. */
    private final class Details extends VBox {
        private final Label title = Widgets.label("", "strong");
        private final TextField description = new TextField();
        private final TextField choices = new TextField();
        private final ComboBox<String> type = new ComboBox<>();
        private final CheckBox secret = new CheckBox("Secret");

        Details() {
            getStyleClass().addAll("card-box", "small-print");
            setId("parameter-details");
            description.setPromptText("Description");
            choices.setPromptText("Choices, with commas between");
            Arrays.stream(GraphParameter.Type.values())
                    .forEach(each -> type.getItems().add(each.word()));
            report(description.textProperty(), text -> model.typeDescription(chosen, text));
            report(choices.textProperty(), text -> model.typeChoices(chosen, text));
            report(secret.selectedProperty(), on -> model.setSecret(chosen, on));
            report(
                    type.valueProperty(),
                    word -> model.setType(chosen, GraphParameter.Type.valueOf(word.toUpperCase(Locale.ROOT))));
            Button remove = Widgets.iconButton("delete-outline", "Remove the parameter", () -> model.remove(chosen));
            getChildren()
                    .addAll(
                            Widgets.row(4, title, Widgets.spacer(), remove),
                            description,
                            Widgets.row(12, type, secret),
                            choices);
        }

        void show(GraphParameter parameter) {
            title.setText("$" + chosen);
            ValueEditor.setText(description, parameter.description());
            if (!description.isFocused()) {
                description.home();
            }
            type.setValue(parameter.type().word());
            secret.setSelected(parameter.secret());
            if (!GraphParametersModel.choices(choices.getText()).equals(parameter.choices())) {
                choices.setText(String.join(", ", parameter.choices()));
            }
            Widgets.show(
                    choices,
                    parameter.type() == GraphParameter.Type.CHOICE
                            || !parameter.choices().isEmpty());
        }
    }
}
