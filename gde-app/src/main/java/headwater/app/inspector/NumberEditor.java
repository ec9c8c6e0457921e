package headwater.app.inspector;

import headwater.graph.component.Kind;
import javafx.scene.Node;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;

/** A spinner whose text may also be a parameter. */
final class NumberEditor extends ValueEditor {
    private final Spinner<String> spinner = new Spinner<>();

    NumberEditor(InspectorModel model, FormField field) {
        super(model, field);
        SpinnerValueFactory<String> steps = new SpinnerValueFactory<>() {
            @Override
            public void decrement(int count) {
                increment(-count);
            }

            @Override
            public void increment(int count) {
                step(count);
            }
        };
        steps.setConverter(new javafx.util.converter.DefaultStringConverter());
        spinner.setValueFactory(steps);
        spinner.setEditable(true);
        spinner.setMaxWidth(Double.MAX_VALUE);
        spinner.getEditor().getStyleClass().add("code");
        spinner.getEditor().textProperty().subscribe((before, text) -> typed(text));
    }

    @Override
    Node node() {
        return spinner;
    }

    @Override
    void fill() {
        setText(spinner.getEditor(), field().text());
        spinner.getEditor().setPromptText(field().fallback());
    }

    private void step(int count) {
        String now = field().textOrFallback().strip();
        if (field().kind() instanceof Kind.WholeNumber kind && kind.objection(now) == null) {
            String next = Long.toString(Long.parseLong(now) + count);
            if (kind.objection(next) == null) {
                typed(next);
            }
        }
    }
}
