package headwater.app.canvas;

import headwater.app.diagram.PhaseBand;
import headwater.app.run.RunSnapshot;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Draws the frame around a phase. */
final class BandNode extends Group {
    private final Rectangle frame = Widgets.styled(new Rectangle(), "frame");
    private final Label title = Widgets.label("", "title");
    private final Label checkpoint = Widgets.label("ends in a checkpoint", "ending");
    private final HBox heading = Widgets.row(10, title, checkpoint);
    private int number;

    BandNode() {
        getStyleClass().add("phase-band");
        frame.setArcWidth(20);
        frame.setArcHeight(20);
        checkpoint.setGraphic(Icons.checkpoint());
        getChildren().addAll(frame, heading);
    }

    void show(PhaseBand band) {
        Rectangle2D area = band.area();
        number = band.phase().number();
        setTranslateX(area.getMinX());
        setTranslateY(area.getMinY());
        frame.setWidth(area.getWidth());
        frame.setHeight(area.getHeight());
        heading.relocate(10, 7);
        title.setText("Phase " + number);
        checkpoint.setVisible(band.phase().endsInCheckpoint());
    }

    void showRun(@Nullable RunSnapshot run) {
        Widgets.setState(this, "running", run != null && run.isRunning(number));
    }
}
