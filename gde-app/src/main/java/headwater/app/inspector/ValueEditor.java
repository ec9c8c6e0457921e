package headwater.app.inspector;

import headwater.app.check.Spot;
import headwater.dml.outline.KeyOutline;
import headwater.graph.component.Kind;
import headwater.graph.model.Value;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;

/** The control for one style of value. It outlives the changes to its field, so typing is never interrupted. */
abstract class ValueEditor {
    final InspectorModel model;
    private FormField field;
    private boolean showing;

    /** Which editor a field gets. */
    enum Style {
        TEXT,
        NUMBER,
        SWITCH,
        CHOICE,
        KEY,
        EXPRESSION,
        CODE,
        FILE,
        GRAPH;

        /** The most helpful editor that can show the field's value. */
        static Style of(FormField field) {
            Kind kind = field.kind();
            if (field.isGraph()) {
                return GRAPH;
            }
            if (field.value() instanceof Value.File) {
                return FILE;
            }
            if (kind == null || field.isCode()) {
                return CODE;
            }
            boolean isPlain = kind.objection(field.textOrFallback()) == null;
            if (kind instanceof Kind.Flag) {
                return isPlain ? SWITCH : TEXT;
            }
            if (kind instanceof Kind.Choice) {
                return isPlain ? CHOICE : TEXT;
            }
            if (kind instanceof Kind.Key && KeyOutline.of(field.text()).isPresent()) {
                return KEY;
            }
            return kind instanceof Kind.WholeNumber ? NUMBER : typed(field);
        }

        /** The editor in which anything can be typed, a parameter included. */
        static Style typed(FormField field) {
            Kind kind = field.kind();
            return (kind != null && kind.isDml())
                            || kind instanceof Kind.Command
                            || kind instanceof Kind.Sql
                            || field.value() instanceof Value.Paths
                            || field.text().contains("\n")
                    ? EXPRESSION
                    : TEXT;
        }

        boolean isPicker() {
            return this == SWITCH || this == CHOICE || this == KEY;
        }

        ValueEditor create(InspectorModel model, FormField field) {
            return switch (this) {
                case TEXT -> new TextEditor(model, field);
                case NUMBER -> new NumberEditor(model, field);
                case SWITCH -> new SwitchEditor(model, field);
                case CHOICE -> new ChoiceEditor(model, field);
                case KEY -> new KeyEditor(model, field);
                case EXPRESSION, CODE -> new CodeEditor(model, field);
                case GRAPH -> new SubgraphEditor(model, field);
                case FILE -> new FileEditor(model, field);
            };
        }
    }

    ValueEditor(InspectorModel model, FormField field) {
        this.model = model;
        this.field = field;
    }

    abstract Node node();

    /** Makes the controls show {@link #field()}. */
    abstract void fill();

    /** Takes the keyboard, at a place in the text if the spot has one. */
    void focus(Spot spot) {
        node().requestFocus();
    }

    /** Whether the field's note is left for the row to show. */
    boolean leavesNote() {
        return true;
    }

    /** What goes under the field's note and complaints. */
    List<Node> footer() {
        return List.of();
    }

    void dispose() {}

    final FormField field() {
        return field;
    }

    final void show(FormField next) {
        field = next;
        showing = true;
        try {
            fill();
        } finally {
            showing = false;
        }
    }

    /** Reports typing, unless it is {@link #fill} that changed the control. */
    final void typed(String text) {
        if (!showing) {
            model.type(field, text);
        }
    }

    /** Reports a choice, unless it is {@link #fill} that changed the control. */
    final void picked(String text) {
        if (!showing) {
            model.pick(field, text);
        }
    }

    /** Sets a text box only if it differs, since that moves the caret. */
    static void setText(TextInputControl box, String text) {
        if (!text.equals(box.getText())) {
            box.setText(text);
            box.end();
        }
    }
}
