package headwater.editor;

import static java.util.Objects.requireNonNull;

import headwater.dml.assist.Analysis;
import headwater.dml.assist.Completion;
import headwater.dml.assist.Formatting;
import headwater.dml.outline.Edit;
import headwater.dml.outline.Range;
import headwater.dml.syntax.Lexeme;
import headwater.dml.text.Place;
import headwater.dml.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.util.UndoUtils;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import org.jspecify.annotations.Nullable;

/**
 * Edits DML text, highlighted by the engine's lexer. It keeps no undo history: its owner hears of each edit, and shows
 * an older text to undo one. Its scene needs {@link #stylesheet()}.
 */
public final class DmlEditor extends StackPane {

    public enum Mode {
        /** Fills a tab, with line numbers. */
        PAGE,
        /** As tall as its text, for a form. */
        SNIPPET,
        /** An expression: as a snippet, but Enter adds no line. */
        ONE_LINE,
        /** One line that never wraps, for a grid. */
        CELL
    }

    private static final int SNIPPET_LINES = 18;
    private static final double LINE_HEIGHT = 17;

    private final Mode mode;
    private final CodeArea area = new CodeArea();
    private final Label prompt = new Label();
    private final Painter painter = new Painter(area);
    private final Assistant assistant = new Assistant(area, painter, this::text);
    private final @Nullable FindBar findBar;
    private final Map<KeyCombination, Runnable> commands = new HashMap<>();
    private Consumer<String> onEdit = edited -> {};
    private Consumer<Span> onDefinitionElsewhere = declaration -> {};
    private List<Mark> marks = List.of();
    private boolean showing;
    private boolean lastKeyWasCommand;

    /** The area would have to join its lines to give this. */
    private String text = "";

    public DmlEditor(Mode mode) {
        this.mode = mode;
        getStyleClass().add("dml-editor");
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            // The key of a command would otherwise type its character too.
            if (lastKeyWasCommand || event.getCharacter().chars().anyMatch(Character::isISOControl)) {
                event.consume();
            }
        });
        area.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (event.isShortcutDown()) {
                goToDefinition();
            }
        });
        area.plainTextChanges().subscribe(this::changed);
        area.caretPositionProperty().subscribe((before, now) -> repaint());
        area.focusedProperty().subscribe((before, now) -> repaint());
        prompt.getStyleClass().add("dml-prompt");
        prompt.setMouseTransparent(true);
        area.lengthProperty().subscribe(length -> prompt.setVisible(length == 0));
        setAlignment(Pos.TOP_LEFT);
        findBar = mode == Mode.PAGE ? new FindBar(area, this::text, this::rewrite) : null;
        if (findBar != null) {
            layOutPage(findBar);
        } else {
            if (mode != Mode.CELL) {
                fitHeightToText();
            }
            // In a form, Tab goes to the next field.
            Nodes.addInputMap(area, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
            getChildren().addAll(area, prompt);
        }
        setCommand("Ctrl+Space", assistant::complete);
        setCommand("F12", this::goToDefinition);
        setCommand(
                "Shortcut+I",
                () -> area.getCaretBounds()
                        .ifPresent(caret -> assistant.explain(caret(), new Point2D(caret.getMinX(), caret.getMaxY()))));
        setCommand("Shift+Alt+F", this::format);
        setCommand("Shortcut+Slash", () -> Indenting.changeLines(area, Texts::commentsToggled));
    }

    /** The URL of the editor's styles, which take their colours from an AtlantaFX theme. */
    public static String stylesheet() {
        return Objects.requireNonNull(DmlEditor.class.getResource("dml-editor.css"))
                .toExternalForm();
    }

    public String text() {
        return text;
    }

    /** Shows a text without reporting an edit. The caret goes to what changed. */
    public void show(String newText) {
        String wanted = newText.replace("\r\n", "\n").replace('\r', '\n');
        if (!wanted.equals(text)) {
            boolean wasEmpty = text.isEmpty();
            Edit edit = Edit.between(text, wanted);
            showing = true;
            try {
                area.replaceText(edit.from(), edit.to(), edit.inserted());
            } finally {
                showing = false;
            }
            if (wasEmpty) {
                area.moveTo(0);
            }
            assistant.close();
            area.requestFollowCaret();
        }
    }

    /** Sets who is given the whole text after each of the user's edits. */
    public void setOnEdit(Consumer<String> listener) {
        onEdit = listener;
    }

    /** Sets who goes to a declaration that is in another text. */
    public void setOnDefinitionElsewhere(Consumer<Span> listener) {
        onDefinitionElsewhere = listener;
    }

    /** Has a key, written as {@link KeyCombination#valueOf} reads it, do something while the editor can be typed in. */
    public void setCommand(String key, Runnable work) {
        commands.put(KeyCombination.valueOf(key), work);
    }

    /** Colours the text as another language, whose comments are not DML's. To be called before any text is shown. */
    public void setLexer(Function<String, List<Lexeme>> lexer) {
        painter.lexer = lexer;
        commands.remove(KeyCombination.valueOf("Shortcut+Slash"));
    }

    /** Shows the text without colours, and wraps its lines. To be called before any text is shown. */
    public void treatAsProse() {
        setLexer(text -> List.of());
        area.setWrapText(true);
    }

    public void setMarks(List<Mark> newMarks) {
        if (!newMarks.equals(marks)) {
            marks = List.copyOf(newMarks);
            repaint();
        }
    }

    /** Gives completion and help their names. Until it is first called, the text is not taken to be DML. */
    public void setAnalysis(Analysis analysis) {
        assistant.analysis = analysis;
    }

    /**
     * For a cell of a grid.
     *
     * @param function the one that the cell's expression is part of; null if it holds no expression
     * @param isTarget whether the cell says what a rule gives its value to
     * @param choices whole texts to offer in place of names
     */
    public void setSurroundings(@Nullable String function, boolean isTarget, List<Completion.Item> choices) {
        assistant.isTarget = isTarget;
        assistant.function = function;
        assistant.choices = choices;
        assistant.isQuiet = function == null && choices.isEmpty();
    }

    public void setPrompt(String newPrompt) {
        prompt.setText(newPrompt);
    }

    public void setEditable(boolean editable) {
        area.setEditable(editable);
    }

    /** Takes the keyboard, with the caret at a line and column counted from 1. */
    public void goTo(int line, int column) {
        int offset = Texts.offset(text, line, column);
        select(new Range(offset, offset));
    }

    /** Takes the keyboard, with a stretch of the text selected. */
    public void select(Range range) {
        area.selectRange(Math.min(range.from(), text.length()), Math.min(range.to(), text.length()));
        area.requestFollowCaret();
        requestFocus();
    }

    /** Replaces the selection, as typing would. */
    public void type(String typed) {
        area.replaceSelection(typed);
    }

    public int caret() {
        return area.getCaretPosition();
    }

    /** Where the caret is, as {@code line:column}. */
    public ObservableValue<String> caretPlace() {
        return area.caretPositionProperty().map(offset -> {
            String before = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
            return (area.getCurrentParagraph() + 1) + ":" + (before.codePointCount(0, before.length()) + 1);
        });
    }

    /** Offers what could be typed at the caret. */
    public void complete() {
        assistant.complete();
    }

    public void find() {
        requireNonNull(findBar, "only a page can be searched").open(false);
    }

    /** Lays DML out afresh. The caret stays by its word. */
    public void format() {
        if (assistant.analysis != null && area.isEditable() && (mode == Mode.PAGE || mode == Mode.SNIPPET)) {
            int word = painter.tokensOf(text).before(caret() + 1);
            rewrite(Formatting.formatted(text));
            select(Range.at(word < 0 ? 0 : painter.tokensOf(text).from(word)));
        }
    }

    @Override
    public void requestFocus() {
        area.requestFocus();
    }

    /** Stops the caret's timer, which would keep the editor in memory. */
    public void dispose() {
        painter.stop();
        assistant.close();
        area.dispose();
    }

    private void changed(PlainTextChange change) {
        text = new Edit(change.getPosition(), change.getRemoved(), change.getInserted()).applyTo(text);
        if (!showing) {
            onEdit.accept(text);
            assistant.typed(change.getInserted());
        }
        if (findBar != null) {
            findBar.recount();
        }
        repaint();
    }

    private void repaint() {
        painter.repaint(text, marks);
    }

    private void rewrite(String wanted) {
        Edit edit = Edit.between(text, wanted);
        if (!wanted.equals(text)) {
            area.replaceText(edit.from(), edit.to(), edit.inserted());
        }
    }

    private void goToDefinition() {
        Analysis analysis = Objects.requireNonNullElse(assistant.analysis, Analysis.NONE);
        analysis.meaningAt(caret()).map(Analysis.Meaning::declaration).ifPresent(declaration -> {
            Place place = declaration.place();
            if (place != null && analysis.isOwn(declaration)) {
                select(new Range(place.offset(), place.offset() + place.length()));
            } else {
                onDefinitionElsewhere.accept(declaration);
            }
        });
    }

    private void layOutPage(FindBar bar) {
        getStyleClass().add("dml-page");
        area.setParagraphGraphicFactory(
                LineNumberFactory.get(area, digits -> "%" + Math.max(3, digits) + "s", null, null));
        VirtualizedScrollPane<CodeArea> page = new VirtualizedScrollPane<>(area);
        VBox.setVgrow(page, Priority.ALWAYS);
        getChildren().add(new VBox(6, bar, page));
        bar.visibleProperty().subscribe(shown -> setPadding(new Insets(shown ? 0 : 6, 0, 0, 0)));
        setCommand("Shortcut+F", () -> bar.open(false));
        setCommand("Shortcut+H", () -> bar.open(true));
        setCommand("Shortcut+G", () -> bar.step(true));
        setCommand("Shortcut+Shift+G", () -> bar.step(false));
        setCommand("Esc", bar::close);
        setCommand("Tab", () -> Indenting.indent(area, false));
        setCommand("Shift+Tab", () -> Indenting.indent(area, true));
    }

    private void fitHeightToText() {
        area.setWrapText(true);
        double least = LINE_HEIGHT * (mode == Mode.ONE_LINE ? 1 : 3);
        area.setPrefSize(100, least);
        area.setMinHeight(USE_PREF_SIZE);
        area.totalHeightEstimateProperty().addListener((property, before, height) -> {
            if (height != null) {
                // The estimate changes during layout, when a new size would go unnoticed.
                Platform.runLater(
                        () -> area.setPrefHeight(Math.min(LINE_HEIGHT * SNIPPET_LINES, Math.max(least, height + 1))));
            }
        });
        // A snippet that is all in sight leaves the wheel to the form around it.
        area.addEventFilter(ScrollEvent.SCROLL, event -> {
            if (area.getHeight() < LINE_HEIGHT * SNIPPET_LINES) {
                event.consume();
                fireEvent(event.copyFor(this, this));
            }
        });
    }

    private void press(KeyEvent event) {
        Runnable command = commands.entrySet().stream()
                .filter(entry -> entry.getKey().match(event))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        lastKeyWasCommand = command != null;
        if (assistant.press(event)) {
            event.consume();
        } else if (command != null && area.isEditable()) {
            event.consume();
            command.run();
        } else if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            if ((mode == Mode.PAGE || mode == Mode.SNIPPET) && area.isEditable()) {
                Indenting.breakLine(area);
            }
        }
    }
}
