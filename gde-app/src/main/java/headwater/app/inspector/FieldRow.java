package headwater.app.inspector;

import headwater.app.check.Finding;
import headwater.app.check.Spot;
import headwater.app.theme.Widgets;
import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One field of the form: its name, its editor, what it resolves to and what is wrong with it. */
final class FieldRow extends VBox {
    private final InspectorModel model;
    private final HBox header;
    private final Button asText;
    private final Button reset;
    private final Label origin = Widgets.label("", "caption");
    private final Label note = Widgets.paragraph("", "caption");
    private final Label complaint = Widgets.paragraph("", "complaint");
    private FormField field;
    private ValueEditor.Style style;
    private ValueEditor editor;

    /** Set when the user wants to type, and kept while they do, whatever the text becomes. */
    private boolean typing;

    /** @param explains whether there is room for its help, which is otherwise only a tooltip */
    FieldRow(InspectorModel model, FormField first, boolean explains) {
        this.model = model;
        field = first;
        getStyleClass().add("field");
        setId((first.setting().isFormat() ? "format-" : "parameter-")
                + first.setting().name());
        Label name = Widgets.label(first.setting().name(), "caption");
        name.setMinWidth(USE_PREF_SIZE);
        if (!first.help().isEmpty()) {
            name.setTooltip(Widgets.tooltip(first.help()));
        }
        asText = Widgets.iconButton("currency-usd", "Type a value or a $PARAMETER", this::toggleTyping);
        reset = Widgets.iconButton("backspace-outline", "Clear, leaving the default", () -> {
            typing = false;
            model.reset(field);
        });
        for (Button button : List.of(asText, reset)) {
            button.getStyleClass().add("quiet");
            button.setFocusTraversable(false);
        }
        header = Widgets.row(4, name, origin, Widgets.spacer(), asText, reset);
        header.setMinHeight(18);
        getChildren().addAll(header, note, complaint);
        if (explains) {
            getChildren().add(Widgets.paragraph(first.help(), "caption"));
        }
        style = ValueEditor.Style.of(first);
        editor = style.create(model, first);
        mount();
        fill();
    }

    void show(FormField next) {
        if (!next.equals(field)) {
            field = next;
            typing |= editor.node().isFocusWithin()
                    && (style == ValueEditor.Style.TEXT || style == ValueEditor.Style.EXPRESSION);
            refresh();
        }
    }

    void focus(Spot spot) {
        editor.focus(spot);
    }

    void dispose() {
        editor.dispose();
    }

    private void toggleTyping() {
        typing = style.isPicker();
        refresh();
        focus(Spot.of(field.setting()));
    }

    private void refresh() {
        ValueEditor.Style best = ValueEditor.Style.of(field);
        ValueEditor.Style wanted = typing && best.isPicker() ? ValueEditor.Style.typed(field) : best;
        if (wanted != style) {
            boolean hadKeyboard = editor.node().isFocusWithin();
            ValueEditor old = editor;
            style = wanted;
            editor = wanted.create(model, field);
            header.getChildren().remove(old.node());
            getChildren().remove(old.node());
            getChildren().removeAll(old.footer());
            // The old editor may be in the middle of reporting the edit that replaces it.
            Platform.runLater(old::dispose);
            mount();
            if (hadKeyboard) {
                Platform.runLater(() -> focus(Spot.of(field.setting())));
            }
        }
        fill();
    }

    private void mount() {
        getChildren().addAll(editor.footer());
        if (style == ValueEditor.Style.SWITCH) {
            header.getChildren().add(editor.node());
        } else {
            getChildren().add(1, editor.node());
        }
    }

    private void fill() {
        editor.show(field);
        Widgets.show(asText, ValueEditor.Style.of(field).isPicker());
        Widgets.show(reset, field.value() != null);
        boolean resolves =
                editor.leavesNote() && !field.isCode() && !field.note().isEmpty();
        note.setText(resolves ? "= " + field.note() : "");
        boolean isUnset = field.isCode() && field.isProminent() && field.value() == null;
        origin.setText(!isUnset ? "" : "· " + (field.note().isEmpty() ? "not set yet; edit this text" : field.note()));
        complaint.setText(field.findings().stream().map(Finding::describe).collect(Collectors.joining("\n")));
        Widgets.setState(this, Finding.Level.class, Finding.worstLevel(field.findings()));
    }
}
