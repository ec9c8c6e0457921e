package headwater.app.workbench;

import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.theme.Icons;
import headwater.app.theme.Widgets;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the centre shows while nothing is open: ways to start, recent sandboxes and the examples. */
final class WelcomeView extends VBox {
    private static final int MOST_LISTED = 5;

    WelcomeView(WorkbenchModel model, ActionRegistry actions) {
        getStyleClass().add("welcome");
        setMinSize(0, 0);
        HBox buttons = Widgets.row(
                8,
                ActionControls.button(actions.named("New Graph"), "accent"),
                ActionControls.button(actions.named("New Sandbox")),
                ActionControls.button(actions.named("Open Sandbox")));
        buttons.setAlignment(Pos.CENTER);
        VBox recent = new VBox(6);
        model.tree()
                .sandbox()
                .subscribe(current -> fill(
                        recent,
                        "Recent sandboxes",
                        model.remembered().sandboxes().stream()
                                .filter(folder -> current == null || !folder.equals(current.root()))
                                .map(folder -> entry(
                                        String.valueOf(folder.getFileName()),
                                        String.valueOf(folder.getParent()),
                                        () -> model.sandboxes().switchTo(folder)))));
        VBox examples = new VBox(6);
        Runnable listExamples = () -> fill(
                examples,
                "Examples",
                model.examples().stream()
                        .map(example -> entry(
                                example.name(),
                                example.summary(),
                                () -> model.sandboxes().switchTo(example))));
        model.examples().subscribe(listExamples);
        listExamples.run();
        HBox lists = Widgets.styled(new HBox(48, recent, examples), "lists");
        getChildren()
                .addAll(
                        Icons.application(48),
                        Widgets.label("Headwater", "heading"),
                        Widgets.label("Open a graph from the Sandbox tab, or start a new one.", "muted"),
                        buttons,
                        lists);
    }

    private static void fill(VBox list, String title, Stream<Node> entries) {
        list.getChildren().setAll(Widgets.label(title, "strong", "caption"));
        entries.limit(MOST_LISTED).forEach(list.getChildren()::add);
        Widgets.show(list, list.getChildren().size() > 1);
    }

    private static Node entry(String name, String place, Runnable open) {
        Label where = Widgets.label(place, "caption");
        where.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        where.setMaxWidth(260);
        return Widgets.row(8, Widgets.link(name, open), where);
    }
}
