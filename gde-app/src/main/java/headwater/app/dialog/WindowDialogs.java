package headwater.app.dialog;

import headwater.editor.DmlEditor;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks in modal windows over the workbench. */
public final class WindowDialogs implements Dialogs {
    private static final double WIDTH = 460;
    private static final double MOST_OF_THE_SCREEN = 0.65;

    private final Window owner;

    public WindowDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<String> choose(String title, String message, String... choices) {
        Dialog<ButtonType> dialog = dialog(title, paragraph(message));
        List<ButtonType> buttons = dialog.getDialogPane().getButtonTypes();
        for (String choice : choices) {
            buttons.add(new ButtonType(
                    choice, buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT));
        }
        buttons.add(ButtonType.CANCEL);
        return dialog.showAndWait()
                .filter(button -> !button.equals(ButtonType.CANCEL))
                .map(ButtonType::getText);
    }

    @Override
    public Optional<Map<String, String>> ask(
            String title,
            String verb,
            List<Question> questions,
            Function<Map<String, String>, Optional<String>> objection) {
        VBox form = new VBox(6);
        Dialog<ButtonType> dialog = dialog(title, form);
        ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        Map<String, String> answers = new LinkedHashMap<>();
        Label complaint = paragraph("");
        complaint.getStyleClass().add("danger");
        List<TextField> fields = new ArrayList<>();
        for (Question question : questions) {
            TextField field = question.secret() ? new PasswordField() : new TextField();
            field.setText(question.answer());

            answers.put(question.name(), question.answer());
            field.textProperty().subscribe((before, text) -> {
                answers.put(question.name(), text);
                complaint.setText("");
            });
            Label name = paragraph(question.name() + (question.help().isEmpty() ? "" : ": " + question.help()));
            name.getStyleClass().add("caption");
            form.getChildren().addAll(name, field);
            fields.add(field);
        }
        form.getChildren().add(complaint);
        dialog.getDialogPane()
                .lookupButton(accept)
                .addEventFilter(
                        ActionEvent.ACTION,
                        event -> objection.apply(answers).ifPresent(reason -> {
                            complaint.setText(reason);
                            showTheEnd((ScrollPane) dialog.getDialogPane().getContent());
                            event.consume();
                        }));
        dialog.setOnShown(event -> Platform.runLater(fields.get(0)::requestFocus));
        return dialog.showAndWait().filter(accept::equals).map(button -> answers);
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existingFolder(start));
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFile(String title, Path start, boolean mayBeNew) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existingFolder(start));
        if (mayBeNew && String.valueOf(start.getFileName()).contains(".") && !Files.isDirectory(start)) {
            chooser.setInitialFileName(String.valueOf(start.getFileName()));
        }
        return Optional.ofNullable(mayBeNew ? chooser.showSaveDialog(owner) : chooser.showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public void tell(String title, String message) {
        Dialog<ButtonType> dialog = dialog(title, paragraph(message));
        dialog.getDialogPane().getButtonTypes().add(ButtonType.OK);
        dialog.show();
    }

    @Override
    public Optional<String> approve(String title, String message, String code, String verb) {
        DmlEditor editor = new DmlEditor(DmlEditor.Mode.PAGE);
        editor.show(code);

        StackPane frame = new StackPane(editor);
        frame.getStyleClass().add("proposal");
        Dialog<ButtonType> dialog = dialog(title, new VBox(10, paragraph(message), frame));
        // Code does not wrap, and its comments give the reasons for it.
        dialog.getDialogPane().setPrefWidth(640);
        ButtonType accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        dialog.setOnShown(event -> Platform.runLater(dialog.getDialogPane().lookupButton(accept)::requestFocus));
        Optional<String> approved = dialog.showAndWait().filter(accept::equals).map(button -> editor.text());
        editor.dispose();
        return approved;
    }

    private Dialog<ButtonType> dialog(String title, Region content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Headwater");
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(scrollingIfTall(content));
        return dialog;
    }

    /** A long message or form must not push the buttons off the screen. */
    private static Region scrollingIfTall(Region content) {
        ScrollPane pane = new ScrollPane(content) {
            @Override
            protected double computePrefHeight(double width) {
                double padding = snappedTopInset() + snappedBottomInset();
                return Math.min(
                        content.prefHeight(WIDTH - snappedLeftInset() - snappedRightInset()) + padding,
                        Screen.getPrimary().getVisualBounds().getHeight() * MOST_OF_THE_SCREEN);
            }
        };
        pane.setFitToWidth(true);
        pane.setPrefWidth(WIDTH);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        return pane;
    }

    /** The dialog must not grow instead: once one has, JavaFX 21 under X11 puts all later ones in the screen's corner. */
    private static void showTheEnd(ScrollPane pane) {
        pane.setPrefHeight(pane.getHeight());
        pane.layout();
        pane.setVvalue(1);
    }

    private static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private static @Nullable File existingFolder(Path start) {
        Path folder = start.toAbsolutePath();
        while (folder != null && !Files.isDirectory(folder)) {
            folder = folder.getParent();
        }
        return folder == null ? null : folder.toFile();
    }
}
