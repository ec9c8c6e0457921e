package headwater.app.canvas;

import headwater.app.action.ActionControls;
import headwater.app.diagram.Areas;
import headwater.app.diagram.Hit;
import headwater.app.diagram.Selection;
import headwater.app.document.GraphDocument;
import headwater.app.document.GraphMarks;
import headwater.app.document.Navigator;
import headwater.app.palette.PaletteModel;
import headwater.app.theme.Widgets;
import headwater.runtime.tracking.Detail;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.util.Duration;

/** The canvas of one graph: it passes the mouse and keyboard to the models, and draws what they say. */
public final class CanvasView extends Pane {
    private static final int DOT_SPACING = 16;

    private final CanvasModel model;
    private final GraphDocument document;
    private final Navigator navigator;
    private final PointerModel pointer;
    private final Rectangle surface = new Rectangle();
    private final DiagramNode diagram = new DiagramNode();
    private final HintCard hint = new HintCard();
    private final PauseTransition hintDelay = new PauseTransition(Duration.millis(450));
    private final Label emptyHint =
            Widgets.label("Drag a component or a data file here,\nor double-click to find one by name.", "empty-hint");
    private final HBox zoomBar;
    private final Minimap minimap;
    private final Image dots = dots();
    private Point2D mouse = Point2D.ZERO;
    private boolean spaceHeld;
    private boolean panning;

    /** The menu is shown on a right click. */
    public CanvasView(CanvasModel model, Navigator navigator, PaletteModel palette, ContextMenu menu) {
        this.model = model;
        this.navigator = navigator;
        document = model.document();
        pointer = new PointerModel(model, navigator, palette);
        zoomBar = zoomBar();
        minimap = new Minimap(model, this);
        getStyleClass().add(ActionControls.CANVAS);
        setFocusTraversable(true);
        setMinSize(0, 0);
        Rectangle clip = new Rectangle();
        for (Rectangle cover : List.of(surface, clip)) {
            cover.widthProperty().bind(widthProperty());
            cover.heightProperty().bind(heightProperty());
        }
        setClip(clip);
        emptyHint.setMouseTransparent(true);
        InPlaceView inPlace = new InPlaceView(model.inPlace(), model.camera().viewport(), this);
        Label activity = Widgets.paragraph("", "hint-card");
        activity.textProperty().bind(model.activity());
        activity.relocate(12, 12);
        getChildren().addAll(surface, diagram, emptyHint, zoomBar, minimap, activity, inPlace, hint);
        bind();
        listenToMouse(menu);
        listenToKeyboard();
        Drops.accept(surface, model);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        zoomBar.relocate(12, getHeight() - zoomBar.getHeight() - 12);
        minimap.relocate(getWidth() - minimap.getWidth() - 12, getHeight() - minimap.getHeight() - 12);
        emptyHint.relocate(
                Math.rint((getWidth() - emptyHint.getWidth()) / 2),
                Math.rint((getHeight() - emptyHint.getHeight()) / 2));
    }

    public Export export() {
        return new Export(document, diagram, this);
    }

    private void bind() {
        layoutBoundsProperty()
                .subscribe(size -> model.camera().resize(new Dimension2D(size.getWidth(), size.getHeight())));
        Affine transform = new Affine();
        diagram.getTransforms().add(transform);
        model.camera().viewport().subscribe(viewport -> {
            double zoom = viewport.zoom();
            Point2D offset = viewport.offset();
            transform.setToTransform(zoom, 0, offset.getX(), 0, zoom, offset.getY());
            surface.setFill(new ImagePattern(
                    dots,
                    offset.getX() % DOT_SPACING - 2 * DOT_SPACING,
                    offset.getY() % DOT_SPACING - 2 * DOT_SPACING,
                    DOT_SPACING,
                    DOT_SPACING,
                    false));
            hideHint();
        });
        pointer.shown().subscribe(shown -> {
            diagram.show(shown.diagram());
            showPointer();
            if (!pointer.isDragging()) {
                diagram.showSelection(document.selection().get());
                emptyHint.setVisible(document.graph().components().isEmpty()
                        && shown.diagram().notes().isEmpty());
                showRun();
                showMarks();
            }
        });
        pointer.hovered().subscribe((before, now) -> showPointer());
        document.selection().subscribe(diagram::showSelection);
        document.highlight().subscribe(diagram::showHighlight);
        document.run().snapshot().subscribe((before, now) -> showRun());
        document.run().failure().subscribe((before, now) -> showRun());
        document.marks().all().subscribe((before, now) -> showMarks());
        document.run().pause().subscribe((before, now) -> showMarks());
        hintDelay.setOnFinished(event -> showHint());
        model.focusRequests().subscribe(request -> requestFocus());
        model.exportRequests().subscribe(extension -> export().ask(extension));
    }

    private void showRun() {
        diagram.showRun(
                document.job().currentRun(),
                document.job().failedBox(),
                document.findings().get()::owner);
    }

    private void showMarks() {
        GraphMarks marks = document.marks();
        Detail.Pause pause = document.run().pause().getValue();
        diagram.showMarks(flow -> {
            boolean isPaused = pause != null
                    && pause.from().equals(document.inJob(flow.from()).toString())
                    && pause.to().equals(document.inJob(flow.to()).toString());
            Optional<String> condition = marks.breakpoint(flow);
            return new WireNode.Marking(
                    marks.isWatched(flow),
                    condition.isPresent() || isPaused,
                    !condition.orElse("").isBlank(),
                    isPaused);
        });
    }

    private void showPointer() {
        Hit hovered = pointer.hovered().get();
        Overlay overlay = pointer.shown().get().overlay();
        diagram.showPointer(hovered, overlay);
        surface.setCursor(cursorFor(hovered));
        hideHint();
        if (overlay.hint() != null) {
            hint.show(overlay.hint(), mouse, this);
        } else if (hovered instanceof Hit.OnPin || hovered instanceof Hit.OnCue) {
            showHint();
        } else if (!pointer.isDragging()) {
            hintDelay.playFromStart();
        }
    }

    private void showHint() {
        Hint.about(pointer.hovered().get(), document).ifPresent(about -> hint.show(about, mouse, this));
    }

    private void hideHint() {
        hintDelay.stop();
        hint.hide();
    }

    private Optional<String> rejectsAt(Point2D point) {
        return diagram.rejectsAt(point)
                .filter(label -> !(document.diagram().get().hit(point) instanceof Hit.OfBox));
    }

    private static Cursor cursorFor(Hit hit) {
        if (hit instanceof Hit.OnPin) {
            return Cursor.CROSSHAIR;
        }
        return hit instanceof Hit.OnNote on && on.atCorner() ? Cursor.SE_RESIZE : Cursor.DEFAULT;
    }

    private void listenToMouse(ContextMenu menu) {
        surface.setOnMouseMoved(event -> {
            Point2D point = track(event);
            pointer.hover(point);
            surface.setCursor(
                    rejectsAt(point).isPresent()
                            ? Cursor.HAND
                            : cursorFor(pointer.hovered().get()));
        });
        surface.setOnMouseExited(event -> pointer.leave());
        surface.setOnMousePressed(event -> {
            // Else the tab pane would take the keyboard.
            event.consume();
            requestFocus();
            menu.hide();
            hideHint();
            Point2D point = track(event);
            panning = event.getButton() == MouseButton.MIDDLE || spaceHeld;
            if (!panning && event.getButton() == MouseButton.PRIMARY) {
                pointer.press(point, event.isShiftDown() || event.isShortcutDown());
            }
        });
        surface.setOnMouseDragged(event -> {
            Point2D before = mouse;
            Point2D point = track(event);
            if (panning) {
                model.camera().pan(mouse.subtract(before));
            } else {
                pointer.drag(point);
            }
        });
        surface.setOnMouseReleased(event -> {
            boolean clicked = !pointer.isDragging() && !panning && event.getButton() == MouseButton.PRIMARY;
            Point2D point = track(event);
            pointer.release(point);
            Optional<String> rejecting = rejectsAt(point).filter(label -> clicked);
            if (rejecting.isPresent()) {
                document.selection().set(Selection.ofComponent(rejecting.get()));
                navigator.showRejects(document.inJob(rejecting.get()));
            } else if (clicked && event.getClickCount() == 2) {
                pointer.open(point);
            }
        });
        surface.setOnContextMenuRequested(event -> {
            pointer.pick(toDiagram(event.getX(), event.getY()));
            menu.show(this, event.getScreenX(), event.getScreenY());
        });
        surface.setOnScroll(event -> {
            if (event.isShortcutDown()) {
                model.camera().zoomBy(Math.pow(1.003, event.getDeltaY()), new Point2D(event.getX(), event.getY()));
            } else {
                model.camera().pan(new Point2D(event.getDeltaX(), event.getDeltaY()));
            }
        });
        surface.setOnZoom(
                event -> model.camera().zoomBy(event.getZoomFactor(), new Point2D(event.getX(), event.getY())));
    }

    private void listenToKeyboard() {
        setOnKeyPressed(event -> {
            if (isFocused() && press(event)) {
                event.consume();
            }
        });
        setOnKeyReleased(event -> spaceHeld &= event.getCode() != KeyCode.SPACE);
        focusedProperty().subscribe(focused -> spaceHeld = false);
    }

    private boolean press(KeyEvent event) {
        switch (event.getCode()) {
            case SPACE -> spaceHeld = true;
            case LEFT -> arrow(event, -1, 0);
            case RIGHT -> arrow(event, 1, 0);
            case UP -> arrow(event, 0, -1);
            case DOWN -> arrow(event, 0, 1);
            case BACK_SPACE -> model.delete();
            case ENTER ->
                document.selection()
                        .get()
                        .onlyComponent()
                        .map(document.diagram().get().boxes()::get)
                        .ifPresent(pointer::open);
            case ESCAPE -> {
                if (!pointer.isDragging()) {
                    document.selection().set(Selection.NONE);
                }
                pointer.cancel();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void arrow(KeyEvent event, int right, int down) {
        if (event.isShiftDown()) {
            model.nudge(right * Areas.GRID, down * Areas.GRID);
        } else {
            model.selectNeighbour(right + down);
        }
    }

    private Point2D track(MouseEvent event) {
        mouse = new Point2D(event.getX(), event.getY());
        return toDiagram(event.getX(), event.getY());
    }

    private Point2D toDiagram(double x, double y) {
        return model.camera().viewport().get().toDiagram(new Point2D(x, y));
    }

    private HBox zoomBar() {
        Button percent = Widgets.styled(new Button(), "flat");
        percent.textProperty().bind(model.camera().viewport().map(viewport -> Math.round(viewport.zoom() * 100) + "%"));
        percent.setOnAction(event -> model.camera().actualSize());
        HBox bar = Widgets.row(
                0,
                Widgets.iconButton("minus", "Zoom out", model.camera()::zoomOut),
                percent,
                Widgets.iconButton("plus", "Zoom in", model.camera()::zoomIn));
        bar.getChildren().forEach(button -> button.setFocusTraversable(false));
        return Widgets.styled(bar, "zoom-bar");
    }

    /** One dot of the grid, in a grey that suits both themes. */
    private static Image dots() {
        WritableImage tile = new WritableImage(DOT_SPACING, DOT_SPACING);
        tile.getPixelWriter().setColor(0, 0, Color.gray(0.5, 0.4));
        return tile;
    }
}
