package headwater.app.inspector;

import headwater.app.document.GraphDocument;
import headwater.app.theme.Widgets;
import headwater.graph.model.Value;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** A graph's checkpoints, and its start and end scripts. */
final class JobView extends VBox {
    private final JobModel model;
    private final VBox checkpoints = new VBox(6);
    private List<Integer> phases = List.of();
    private boolean showing;

    JobView(GraphDocument document) {
        model = new JobModel(document);
        getStyleClass().add("form");
        getChildren()
                .addAll(
                        new VBox(5, Widgets.label("checkpoints", "caption"), checkpoints),
                        script("start-script", true, "Shell text that runs before any input is opened"),
                        script("end-script", false, "Shell text that runs last, with GDE_STATUS set"));
        document.findings().subscribe(findings -> showCheckpoints());
        document.current().subscribe((before, now) -> showCheckpoints());
    }

    private void showCheckpoints() {
        if (!model.phases().equals(phases)) {
            phases = model.phases();
            checkpoints.getChildren().clear();
            for (int phase : phases) {
                CheckBox box = new CheckBox("After phase " + phase);
                box.setOnAction(event -> model.setCheckpoint(phase, box.isSelected()));
                checkpoints.getChildren().add(box);
            }
        }
        for (int index = 0; index < phases.size(); index++) {
            ((CheckBox) checkpoints.getChildren().get(index)).setSelected(model.hasCheckpoint(phases.get(index)));
        }
    }

    private Node script(String name, boolean isStart, String prompt) {
        Label caption = Widgets.label(name, "caption");
        TextArea box = Widgets.styled(new TextArea(), "code");
        box.setId(name);
        box.setPromptText(prompt);
        box.setPrefRowCount(4);
        model.document().current().subscribe(graph -> {
            Value script = model.script(isStart);
            caption.setText(script instanceof Value.File ? name + ", in the file" : name);
            showing = true;
            ValueEditor.setText(box, script == null ? "" : script.text());
            showing = false;
        });
        box.textProperty().subscribe((before, text) -> {
            if (!showing) {
                model.typeScript(isStart, text);
            }
        });
        return new VBox(5, caption, box);
    }
}
