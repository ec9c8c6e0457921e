package headwater.editor;

import headwater.dml.Dml;
import headwater.dml.assist.Analysis;
import headwater.dml.host.Host;
import headwater.dml.host.Observer;
import headwater.dml.program.EntryPoint;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Shows one editor in a window. */
public abstract class EditorTest extends RobotTest {
    protected static final Type INPUT = new Dml(Host.NONE)
            .format(Source.of("record string(\",\") name; decimal(\",\") amount; string(\"\\n\") city; end"));
    protected static final Type OUTPUT = new Dml(Host.NONE)
            .format(Source.of("record string(\",\") name; decimal(\",\") total; string(\"\\n\") note = \"\"; end"));

    protected static void show(Stage stage, Node content) {
        StackPane root = new StackPane();
        stage.setScene(new Scene(root, 1000, 500));
        root.getChildren().add(content);
        stage.show();
    }

    /** Of a Reformat's transform. */
    protected static Analysis analysisOf(String text) {
        Source source = Source.of(text);
        Analysis analysis = new Analysis(source);
        Host host = new Host() {
            @Override
            public Observer observer() {
                return analysis;
            }
        };
        try {
            new Dml(host).parsePackage(source).check(List.of(EntryPoint.of("reformat", List.of(INPUT), OUTPUT)));
        } catch (InvalidDmlException unassigned) {
            unassigned.diagnostics().forEach(analysis::mistake);
        }
        return analysis;
    }
}
