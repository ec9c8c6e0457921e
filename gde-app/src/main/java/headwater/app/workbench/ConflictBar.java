package headwater.app.workbench;

import headwater.app.dialog.Dialogs;
import headwater.app.document.Document;
import headwater.app.document.StoredFile;
import headwater.app.theme.Widgets;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Says that the file in front has been changed both here and by another program, and offers each version. */
final class ConflictBar extends HBox {
    ConflictBar(TabsModel tabs, Dialogs dialogs) {
        super(14);
        getStyleClass().add("trouble");
        setId("conflict");
        setMinHeight(USE_PREF_SIZE);
        ObservableValue<StoredFile<?>> file = tabs.active().map(Document::file);
        Widgets.showWhile(this, file.flatMap(StoredFile::conflicted).orElse(false));
        Label message = new Label();
        message.textProperty()
                .bind(file.map(changed ->
                        "Another program has changed " + changed.name() + ", which has unsaved edits here."));
        getChildren()
                .addAll(
                        message,
                        Widgets.link(
                                "Load theirs",
                                () -> dialogs.tellIfFails(
                                        "Could not reload", file.getValue().reloadOverEdits())),
                        Widgets.link(
                                "Save mine",
                                () -> dialogs.tellIfFails(
                                        "Could not save",
                                        file.getValue().save(true).thenRun(tabs::filesChanged))));
    }
}
