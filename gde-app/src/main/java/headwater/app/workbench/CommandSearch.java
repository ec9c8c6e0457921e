package headwater.app.workbench;

import headwater.app.action.ActionControls;
import headwater.app.action.ActionRegistry;
import headwater.app.check.Spot;
import headwater.app.document.GraphDocument;
import headwater.app.palette.PaletteModel;
import java.util.ArrayList;
import java.util.List;

/** Offers every command, component, box and file in the palette. */
final class CommandSearch {
    private CommandSearch() {}

    static void open(WorkbenchModel model, ActionRegistry registry) {
        TabsModel tabs = model.tabs();
        List<PaletteModel.Entry> entries = new ArrayList<>();
        registry.all().stream()
                .filter(action -> action.enabled().get())
                .forEach(action -> entries.add(new PaletteModel.Entry(
                        action.text(), ActionControls.shortcutText(action), null, action::perform)));
        GraphDocument graph = tabs.graph().get();
        if (graph != null) {
            graph.offered()
                    .forEach(declaration -> entries.add(new PaletteModel.Entry(
                            declaration.title(), "Add", declaration, () -> model.add(declaration))));
            graph.diagram()
                    .get()
                    .boxes()
                    .forEach((label, box) -> entries.add(new PaletteModel.Entry(
                            label, "Go to", box.face().declaration(), () -> tabs.goTo(graph, Spot.of(label)))));
        }
        model.tree()
                .editableFiles()
                .forEach(file ->
                        entries.add(new PaletteModel.Entry(file.name(), "Open", null, () -> tabs.open(file.path()))));
        model.palette().open("Find a command, component or file", entries);
    }
}
