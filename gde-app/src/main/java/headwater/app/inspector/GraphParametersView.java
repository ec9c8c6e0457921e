package headwater.app.inspector;

import headwater.app.document.GraphDocument;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The inspector's page while no single component is selected: a card for each parameter of the graph. */
final class GraphParametersView extends VBox {
    private final GraphParametersModel model;
    private final VBox column = new VBox(10);
    private final Map<String, Card> cards = new HashMap<>();
    private boolean showing;

    GraphParametersView(GraphDocument document) {
        model = new GraphParametersModel(document);
        getStyleClass().add("form");
        Button add = new Button("Add parameter", Icons.symbol("plus"));
        add.setOnAction(event -> model.add().map(cards::get).ifPresent(card -> card.value.requestFocus()));
        getChildren()
                .addAll(
                        new VBox(
                                3,
                                Widgets.label(document.title(), "heading"),
                                Widgets.paragraph(
                                        "Any value of a component can use a parameter as $NAME. Select a component to edit it.",
                                        "caption")),
                        column,
                        add);
        document.current().subscribe(graph -> show(graph.parameters()));
        document.findings()
                .subscribe(findings -> cards.forEach((name, card) -> card.resolved.setText(model.resolved(name))));
    }

    private void show(Map<String, GraphParameter> parameters) {
        showing = true;
        if (!cards.keySet().equals(parameters.keySet())) {
            cards.keySet().retainAll(parameters.keySet());
            column.getChildren()
                    .setAll(parameters.keySet().stream()
                            .map(name -> cards.computeIfAbsent(name, Card::new))
                            .toList());
        }
        parameters.forEach(
                (name, parameter) -> Objects.requireNonNull(cards.get(name)).show(parameter));
        showing = false;
    }

    private <T> void report(ObservableValue<T> control, Consumer<T> edit) {
        control.subscribe((before, now) -> {
            if (!showing) {
                edit.accept(now);
            }
        });
    }

    private final class Card extends VBox {
        private final TextField value = Widgets.styled(new TextField(), "code");
        private final PasswordField secretValue = new PasswordField();
        private final Label resolved = Widgets.paragraph("", "caption");
        private final TextField description = new TextField();
        private final TextField choices = new TextField();
        private final ComboBox<String> type = new ComboBox<>();
        private final CheckBox secret = new CheckBox("Secret");

        Card(String name) {
            getStyleClass().addAll("card-box", "small-print");
            setId("graph-parameter-" + name);
            for (TextField box : List.of(value, secretValue)) {
                box.setPromptText("No default: asked at each run");
                report(box.textProperty(), text -> model.typeDefault(name, text));
            }
            description.setPromptText("Description");
            choices.setPromptText("Choices, with commas between");
            Arrays.stream(GraphParameter.Type.values())
                    .forEach(each -> type.getItems().add(each.word()));
            report(description.textProperty(), text -> model.typeDescription(name, text));
            report(choices.textProperty(), text -> model.typeChoices(name, text));
            report(secret.selectedProperty(), on -> model.setSecret(name, on));
            report(
                    type.valueProperty(),
                    word -> model.setType(name, GraphParameter.Type.valueOf(word.toUpperCase(Locale.ROOT))));
            getChildren()
                    .addAll(
                            Widgets.row(
                                    4,
                                    Widgets.label("$" + name, "strong"),
                                    Widgets.spacer(),
                                    Widgets.iconButton("close", "Remove the parameter", () -> model.remove(name))),
                            value,
                            secretValue,
                            resolved,
                            description,
                            Widgets.row(12, type, secret),
                            choices);
        }

        void show(GraphParameter parameter) {
            Value initial = parameter.defaultValue();
            String text = initial == null ? "" : initial.text();
            for (TextField box : List.of(value, secretValue)) {
                ValueEditor.setText(box, text.replace('\n', ' '));
                // A text box would run the lines together.
                box.setEditable(!text.contains("\n"));
            }
            Widgets.show(value, !parameter.secret());
            Widgets.show(secretValue, parameter.secret());
            ValueEditor.setText(description, parameter.description());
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
