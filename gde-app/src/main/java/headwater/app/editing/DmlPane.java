package headwater.app.editing;

import headwater.app.check.Inspection;
import headwater.app.check.Spot;
import headwater.app.document.DmlFileDocument;
import headwater.app.document.Services;
import headwater.app.document.TextDocument;
import headwater.app.theme.Widgets;
import headwater.dml.assist.Analysis;
import headwater.dml.outline.Range;
import headwater.dml.text.Span;
import headwater.editor.Controls;
import headwater.editor.DmlEditor;
import headwater.editor.Mark;
import headwater.editor.grid.Grid;
import headwater.editor.grid.GridOwner;
import headwater.editor.grid.RecordGrid;
import headwater.editor.grid.RulesGrid;
import headwater.graph.check.Trial;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The inside of a DML tab: its text or its grid, with live results under a transform and beside a format. */
public final class DmlPane extends VBox {
    private final TextDocument document;
    private final DmlEditor editor;
    private final Grid grid;
    private final LiveModel live;
    private final ToggleButton asGrid;
    private final ToggleButton asText = new ToggleButton("Text");
    private final ComboBox<Trial.Site> sites = new ComboBox<>();
    private final Subscription subscriptions;
    private boolean showingSites;

    /** Who the pane turns to for what lies outside its own text. */
    public interface Surroundings {
        void goTo(Spot spot);

        /** Goes to what declares a field of one of a component's ports, or to another file. */
        void goToDeclaration(Span declaration);

        void rename(int offset, String name);
    }

    /** The caller keeps the editor's text and marks up to date. */
    public DmlPane(TextDocument document, DmlEditor editor, Services services, Surroundings surroundings) {
        this.document = document;
        this.editor = editor;
        GridOwner owner = new GridOwner() {
            @Override
            public void edit(Object topic, String text) {
                document.edit(topic, text);
            }

            @Override
            public void showInText(Range range) {
                showText();
                editor.select(Range.at(range.from()));
            }

            @Override
            public void rename(int offset, String name) {
                surroundings.rename(offset, name);
            }
        };
        grid = document.isFormat() ? new RecordGrid(owner) : new RulesGrid(owner);
        asGrid = new ToggleButton(document.isFormat() ? "Fields" : "Rules");
        live = new LiveModel(services);
        SplitPane panes = Widgets.styled(
                new SplitPane(new StackPane(editor, grid), new LiveView(live, false, surroundings::goTo)), "dml-panes");
        panes.setOrientation(document.isFormat() ? Orientation.HORIZONTAL : Orientation.VERTICAL);
        panes.setDividerPositions(document.isFormat() ? 0.64 : 0.6);
        grid.visibleProperty().bind(asGrid.selectedProperty());
        editor.visibleProperty().bind(asGrid.selectedProperty().not());
        Runnable rename = () -> {
            if (asGrid.isSelected()) {
                grid.rename();
            } else {
                surroundings.rename(editor.caret(), "");
            }
        };
        editor.setCommand("F2", rename);
        editor.setOnDefinitionElsewhere(surroundings::goToDeclaration);
        getChildren().addAll(bar(rename), Widgets.growing(panes));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (KeyCombination.valueOf("Shortcut+E").match(event)) {
                event.consume();
                (asGrid.isSelected() ? asText : asGrid).setSelected(true);
            }
        });
        subscriptions = Subscription.combine(
                document.text().subscribe(text -> {
                    if (asGrid.isSelected()) {
                        grid.show(text);
                    }
                }),
                document.inspection().subscribe(this::show));
    }

    public void showText() {
        asText.setSelected(true);
    }

    public void setMarks(List<Mark> marks) {
        grid.setMarks(marks);
    }

    @Override
    public void requestFocus() {
        (asGrid.isSelected() ? grid : editor).requestFocus();
    }

    public void dispose() {
        subscriptions.unsubscribe();
        live.close();
        Platform.runLater(grid::dispose);
    }

    private void show(Inspection inspection) {
        // A text whose parameters cannot be replaced has no analysis, and the last one still serves.
        if (!inspection.analysis().equals(Analysis.NONE)) {
            editor.setAnalysis(inspection.analysis());
            if (asGrid.isSelected()) {
                grid.setAnalysis(inspection.analysis());
            }
        }
        live.show(inspection, document.user());
        showingSites = true;
        if (!inspection.sites().equals(sites.getItems())) {
            sites.getItems().setAll(inspection.sites());
            sites.setValue(inspection.sites().stream()
                    .filter(site -> site.equals(sites.getValue()))
                    .findFirst()
                    .orElse(
                            inspection.sites().isEmpty()
                                    ? null
                                    : inspection.sites().get(0)));
        }
        showingSites = false;
        Widgets.show(sites, inspection.sites().size() > 1);
    }

    private Node bar(Runnable rename) {
        ToggleGroup views = new ToggleGroup();
        for (ToggleButton view : List.of(asText, asGrid)) {
            view.setToggleGroup(views);
            view.setFocusTraversable(false);
            view.setMinWidth(56);
            view.setTooltip(Widgets.tooltip("Ctrl+E switches between the two views"));
        }
        asText.setSelected(true);
        views.selectedToggleProperty().subscribe((before, now) -> {
            if (now == null) {
                views.selectToggle(before);
            } else if (before != null) {
                switchView();
            }
        });
        HBox forText = Widgets.row(
                2,
                Controls.button("magnify", "Find", "Find and replace (Ctrl+F)", editor::find),
                Controls.button("format-align-left", "Format", "Lay the text out (Shift+Alt+F)", editor::format));
        Widgets.showWhile(forText, asText.selectedProperty());
        Widgets.showWhile(grid.commands(), asGrid.selectedProperty());
        sites.setFocusTraversable(false);
        sites.setTooltip(Widgets.tooltip("Which of its uses the text is tried for"));
        sites.setConverter(new StringConverter<>() {
            @Override
            public String toString(Trial.@Nullable Site site) {
                return site == null ? "" : site.label() + " · " + site.name();
            }

            @Override
            public Trial.Site fromString(String text) {
                throw new UnsupportedOperationException("a site is chosen, never typed");
            }
        });
        sites.valueProperty().subscribe((before, site) -> {
            if (!showingSites && document instanceof DmlFileDocument file) {
                file.prefer(site);
            }
        });
        return Widgets.styled(
                Widgets.row(
                        8,
                        Widgets.styled(Widgets.row(0, asText, asGrid), "framed", "segments"),
                        forText,
                        grid.commands(),
                        Controls.button(
                                "rename-box", "Rename Field…", "Rename the field wherever it is used (F2)", rename),
                        Widgets.spacer(),
                        sites),
                "dml-bar");
    }

    /** A grid that is out of sight is not kept up to date. */
    private void switchView() {
        if (asGrid.isSelected()) {
            String text = document.text().getValue();
            grid.show(text);
            grid.setAnalysis(document.inspection().getValue().analysis());
            grid.selectFrom(text.lastIndexOf('\n', editor.caret() - 1) + 1);
        }
        // The view is not visible until the selection has been announced to all.
        Platform.runLater(this::requestFocus);
    }
}
