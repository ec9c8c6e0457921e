package headwater.app.inspector;

import headwater.app.check.Finding;
import headwater.app.check.Findings;
import headwater.app.check.Setting;
import headwater.app.check.Spot;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import headwater.graph.component.Declaration;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The inspector of one graph: the selected component's settings, or else the graph's parameters. */
public final class InspectorView extends StackPane {
    private final List<Page> pages;
    private final TabPane componentTabs;
    private final TabPane graphTabs;

    public InspectorView(InspectorModel model) {
        getStyleClass().addAll("side-panel", "inspector");
        pages = List.of(
                new Page(model, "Parameters", Form::parameters, false, "It has no parameters."),
                new Page(model, "Ports", Form::ports, false, "It has no record format to choose."),
                new Page(model, "Layout", Form::layout, true, "It has no layout or phase to choose."),
                new Page(model, "Condition", Form::condition, true, "It takes no condition."));
        componentTabs = Widgets.panelTabs(pages.stream().map(page -> page.tab).toArray(Tab[]::new));
        graphTabs = Widgets.panelTabs(
                new Tab("Graph parameters", Widgets.scrolling(new GraphParametersView(model.document()))),
                Widgets.tab("Job", () -> Widgets.scrolling(new JobView(model.document()))));
        model.form().subscribe(this::show);
        List.of(graphTabs, componentTabs)
                .forEach(tabs -> tabs.getTabs()
                        .add(Widgets.tab("About", () -> Widgets.scrolling(new AboutView(model.document())))));
        List.of(graphTabs, componentTabs).forEach(tabs -> Widgets.addOnceVisible(this, tabs));
        model.document()
                .attention()
                .subscribe(spot -> goTo(spot, model.document().findings().get()));
    }

    private void show(@Nullable Form form) {
        componentTabs.setVisible(form != null);
        graphTabs.setVisible(form == null);
        pages.forEach(page -> page.show(form));
    }

    private void goTo(Spot spot, Findings findings) {
        Setting setting = spot.setting();
        if (setting != null) {
            Page page = pages.stream()
                    .filter(each -> each.fields.row(setting).isPresent())
                    .findFirst()
                    .orElse(pages.get(setting.isFormat() ? 1 : 0));
            componentTabs.getSelectionModel().select(page.tab);
            // Tabs that have just joined the scene get their contents only when they are styled.
            componentTabs.applyCss();
            componentTabs.layout();
            page.goTo(setting, spot);
        } else if (spot.component() != null
                && findings.component(spot.component()).isEmpty()) {
            // It has just been added.
            componentTabs.getSelectionModel().selectFirst();
        }
    }

    /** One tab: the component's heading over some of its fields. */
    private static final class Page {
        private final StackPane icon = new StackPane();
        private final Label name = Widgets.label("", "heading");
        private final Label summary = Widgets.paragraph("", "caption");
        private final Label nothing;
        private final FieldList fields;
        private final Function<Form, List<FormField>> part;
        private final VBox content;
        private final ScrollPane scroll;
        private final Tab tab;
        private String type = "";

        Page(
                InspectorModel model,
                String title,
                Function<Form, List<FormField>> part,
                boolean explains,
                String whenEmpty) {
            this.part = part;
            fields = new FieldList(model, explains);
            nothing = Widgets.label(whenEmpty, "muted");
            icon.setAlignment(Pos.TOP_LEFT);
            HBox heading = Widgets.row(10, icon, new VBox(1, name, summary));
            content = Widgets.styled(new VBox(heading, fields, nothing), "form");
            scroll = Widgets.scrolling(content);
            tab = new Tab(title, scroll);
        }

        void show(@Nullable Form form) {
            List<FormField> shown = form == null ? List.of() : part.apply(form);
            fields.show(shown);
            Widgets.show(nothing, shown.isEmpty());
            if (form == null) {
                return;
            }
            Declaration declaration = form.declaration();
            if (!declaration.type().equals(type)) {
                type = declaration.type();
                icon.getChildren().setAll(Icons.tile(type, declaration.category(), 36));

                scroll.setVvalue(0);
            }
            name.setText(form.label());
            summary.setText((form.label().startsWith(declaration.title()) ? "" : declaration.title() + ". ")
                    + declaration.summary());
            Finding.Level level = Finding.worstLevel(
                    shown.stream().flatMap(field -> field.findings().stream()).toList());
            tab.setGraphic(level == null ? null : raised(Icons.level(level)));
        }

        /** The tabs fill their row, so a mark sits over the end of its title and takes no room. */
        private static Node raised(Node mark) {
            mark.setManaged(false);
            mark.setLayoutX(-5);
            mark.setLayoutY(-4);
            return new Pane(mark);
        }

        void goTo(Setting setting, Spot spot) {
            fields.row(setting).ifPresent(row -> {
                scroll.applyCss();
                scroll.layout();
                double hidden = content.getHeight() - scroll.getViewportBounds().getHeight();
                double top = fields.getLayoutY() + row.getLayoutY();
                scroll.setVvalue(hidden > 0 ? Math.min(1, Math.max(0, top - 120) / hidden) : 0);
                row.focus(spot);
            });
        }
    }
}
