package headwater.app.workbench;

import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.canvas.CanvasView;
import headwater.app.database.ConnectionModel;
import headwater.app.database.ConnectionView;
import headwater.app.document.Document;
import headwater.app.document.GraphDocument;
import headwater.app.document.TextDocument;
import headwater.app.parameters.ParameterGridModel;
import headwater.app.parameters.ParameterGridView;
import headwater.app.theme.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;

/** A tab for each open document, or a welcome while there is none. */
final class TabsView extends StackPane {
    private final WorkbenchModel model;
    private final TabsModel documents;
    private final ActionRegistry actions;
    private final TabPane pane = Widgets.styled(new TabPane(), "document-tabs");
    private final Map<Document, Tab> tabs = new HashMap<>();
    private boolean following;

    TabsView(WorkbenchModel model, ActionRegistry actions) {
        this.model = model;
        this.actions = actions;
        documents = model.tabs();
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        Node welcome = new WelcomeView(model, actions);
        welcome.visibleProperty().bind(Bindings.isEmpty(documents.documents()));
        getChildren().addAll(pane, welcome);
        setMinSize(0, 0);
        documents.documents().subscribe(this::follow);
        documents.active().subscribe(active -> {
            Tab tab = tabs.get(active);
            if (tab != null) {
                pane.getSelectionModel().select(tab);
                // A new tab's content joins the scene only when the pane is next styled.
                pane.applyCss();
                tab.getContent().requestFocus();
            }
        });
        pane.getSelectionModel().selectedItemProperty().subscribe((before, tab) -> {
            if (!following && tab != null) {
                documents.active().set((Document) tab.getUserData());
            }
        });
    }

    private void follow() {
        following = true;
        for (Document document : List.copyOf(tabs.keySet())) {
            if (!documents.documents().contains(document)) {
                Tab tab = Objects.requireNonNull(tabs.remove(document));
                pane.getTabs().remove(tab);
                tab.textProperty().unbind();
                if (tab.getContent() instanceof TextTabView text) {
                    text.dispose();
                }
            }
        }
        documents.documents().forEach(document -> tabs.computeIfAbsent(document, this::addTab));
        following = false;
    }

    private Tab addTab(Document document) {
        Tab tab = new Tab(
                "",
                document instanceof GraphDocument graph
                        ? new CanvasView(model.canvasOf(graph), documents, model.palette(), canvasMenu())
                        : textView((TextDocument) document));
        tab.setUserData(document);
        tab.setTooltip(Widgets.tooltip(document.file().path().toString()));
        tab.textProperty()
                .bind(document.file().history().modified().map(modified -> document.title() + (modified ? " •" : "")));
        tab.setOnCloseRequest(event -> {
            event.consume();
            model.services().dialogs().tellIfFails("Could not close the tab", documents.close(List.of(document)));
        });
        pane.getTabs().add(tab);
        return tab;
    }

    private TextTabView textView(TextDocument document) {
        return new TextTabView(
                document,
                ParameterGridModel.suits(document)
                        ? new ParameterGridView(new ParameterGridModel(document, model.services(), documents.job()))
                        : ConnectionModel.suits(document)
                                ? new ConnectionView(new ConnectionModel(
                                        document, model.services(), documents.job(), documents::filesChanged))
                                : null,
                model.services(),
                documents);
    }

    /** The canvas's menu, which offers only what suits the selection. */
    private ContextMenu canvasMenu() {
        ContextMenu menu = new ContextMenu();
        for (String name : List.of(
                "View Data",
                "Get Format from Table",
                "Preview",
                "Lineage",
                "Toggle Watcher",
                "Toggle Breakpoint",
                "Breakpoint Condition",
                "Rename",
                "Connect To",
                "Cut",
                "Copy",
                "Paste",
                "Duplicate",
                "Delete",
                "Align in a Row",
                "Align in a Column",
                "Make Subgraph",
                "Leave Subgraph",
                "Move Flow Earlier",
                "Move Flow Later",
                "Add Note",
                "Tidy",
                "Fit")) {
            MenuItem item = ActionControls.menuItem(actions.named(name));
            item.visibleProperty().bind(item.disableProperty().not());
            menu.getItems().add(item);
        }
        return menu;
    }
}
