package headwater.editor;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.TwoDimensional;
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
        ONE_LINE
    }

    private static final int SNIPPET_LINES = 18;
    private static final double LINE_HEIGHT = 17;
    private static final Executor LEXING = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "highlighting");
        thread.setDaemon(true);
        return thread;
    });

    private final Mode mode;
    private final CodeArea area = new CodeArea();
    private final Label prompt = new Label();
    private final Tooltip explanation = new Tooltip();
    private final AtomicLong colouringRequests = new AtomicLong();
    private Consumer<String> onEdit = text -> {};
    private List<Mark> marks = List.of();
    private @Nullable Colouring colouring;
    private boolean showing;

    public DmlEditor(Mode mode) {
        this.mode = mode;
        getStyleClass().add("dml-editor");
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        area.plainTextChanges().subscribe(change -> {
            if (!showing) {
                onEdit.accept(area.getText());
            }
            recolour();
        });
        area.caretPositionProperty().subscribe((before, now) -> recolour());
        area.focusedProperty().subscribe((before, now) -> recolour());
        explainMarksOnHover();
        prompt.getStyleClass().add("dml-prompt");
        prompt.setMouseTransparent(true);
        area.lengthProperty().subscribe(length -> prompt.setVisible(length == 0));
        setAlignment(Pos.TOP_LEFT);
        if (mode == Mode.PAGE) {
            getStyleClass().add("dml-page");
            area.setParagraphGraphicFactory(
                    LineNumberFactory.get(area, digits -> "%" + Math.max(3, digits) + "s", null, null));
            getChildren().add(new VirtualizedScrollPane<>(area));
        } else {
            fitHeightToText();
            // In a form, Tab goes to the next field.
            Nodes.addInputMap(area, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
            getChildren().addAll(area, prompt);
        }
    }

    /** The URL of the editor's styles, which take their colours from an AtlantaFX theme. */
    public static String stylesheet() {
        return Objects.requireNonNull(DmlEditor.class.getResource("dml-editor.css"))
                .toExternalForm();
    }

    public String text() {
        return area.getText();
    }

    /** Shows a text without reporting an edit. The caret goes to what changed. */
    public void show(String text) {
        String wanted = text.replace("\r\n", "\n").replace('\r', '\n');
        String old = area.getText();
        if (!wanted.equals(old)) {
            Texts.Change change = Texts.difference(old, wanted);
            showing = true;
            try {
                area.replaceText(change.from(), change.to(), change.inserted());
            } finally {
                showing = false;
            }
            if (old.isEmpty()) {
                area.moveTo(0);
            }
            area.requestFollowCaret();
        }
    }

    /** Sets who is given the whole text after each of the user's edits. */
    public void setOnEdit(Consumer<String> listener) {
        onEdit = listener;
    }

    public void setMarks(List<Mark> newMarks) {
        if (!newMarks.equals(marks)) {
            marks = List.copyOf(newMarks);
            recolour();
        }
    }

    public void setPrompt(String text) {
        prompt.setText(text);
    }

    public void setEditable(boolean editable) {
        area.setEditable(editable);
    }

    /** Takes the keyboard, with the caret at a line and column counted from 1. */
    public void goTo(int line, int column) {
        area.moveTo(Texts.offset(area.getText(), line, column));
        area.requestFollowCaret();
        requestFocus();
    }

    /** Where the caret is, as {@code line:column}. */
    public ObservableValue<String> caretPlace() {
        return area.caretPositionProperty().map(offset -> {
            String before = area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
            return (area.getCurrentParagraph() + 1) + ":" + (before.codePointCount(0, before.length()) + 1);
        });
    }

    @Override
    public void requestFocus() {
        area.requestFocus();
    }

    /** Stops the caret's timer, which would keep the editor in memory. */
    public void dispose() {
        colouringRequests.incrementAndGet();
        area.dispose();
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
        if (event.getCode() == KeyCode.TAB && mode == Mode.PAGE && !event.isControlDown() && area.isEditable()) {
            event.consume();
            indent(event.isShiftDown());
        } else if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            if (mode != Mode.ONE_LINE && area.isEditable()) {
                breakLine();
            }
        }
    }

    private void breakLine() {
        int start = area.getSelection().getStart();
        TwoDimensional.Position place = area.offsetToPosition(start, TwoDimensional.Bias.Forward);
        String line = area.getText(place.getMajor()).substring(0, place.getMinor());
        if (place.getMajor() > 0 && Texts.isIndentedEnd(area.getText(place.getMajor() - 1), line)) {
            String closing = Texts.outdented(line);
            area.replaceText(
                    start - line.length(), area.getSelection().getEnd(), closing + "\n" + Texts.indentOf(closing));
        } else {
            area.replaceSelection("\n" + Texts.indentAfter(line));
        }
        area.requestFollowCaret();
    }

    private void indent(boolean outwards) {
        IndexRange selection = area.getSelection();
        if (!outwards && selection.getLength() == 0) {
            area.replaceSelection(Texts.INDENT);
            return;
        }
        String text = area.getText();
        int from = text.lastIndexOf('\n', selection.getStart() - 1) + 1;
        int lineEnd = text.indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
        int to = lineEnd < 0 ? text.length() : lineEnd;
        String shifted = Arrays.stream(text.substring(from, to).split("\n", -1))
                .map(line -> outwards ? Texts.outdented(line) : Texts.INDENT + line)
                .collect(Collectors.joining("\n"));
        area.replaceText(from, to, shifted);
        if (selection.getLength() > 0) {
            area.selectRange(from, from + shifted.length());
        }
    }

    private void explainMarksOnHover() {
        explanation.setWrapText(true);
        explanation.setMaxWidth(480);
        area.setMouseOverTextDelay(java.time.Duration.ofMillis(300));
        area.addEventHandler(
                MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN,
                event -> Optional.ofNullable(colouring)
                        .flatMap(known -> known.markAt(event.getCharacterIndex()))
                        .ifPresent(mark -> {
                            explanation.setText(mark.message());
                            Point2D pointer = event.getScreenPosition();
                            explanation.show(area, pointer.getX(), pointer.getY() + 12);
                        }));
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, event -> explanation.hide());
    }

    private void recolour() {
        long request = colouringRequests.incrementAndGet();
        String text = area.getText();
        int caret = area.isFocused() ? area.getCaretPosition() : -1;
        List<Mark> current = marks;
        LEXING.execute(() -> {
            if (request == colouringRequests.get()) {
                Colouring fresh = new Colouring(text, caret, current);
                List<StyleSpans<Collection<String>>> lines =
                        fresh.lines().stream().map(DmlEditor::spans).toList();
                Platform.runLater(() -> {
                    if (request == colouringRequests.get()) {
                        colouring = fresh;
                        paint(lines);
                    }
                });
            }
        });
    }

    /** Restyles only the lines from the first to the last that differ, which after a keystroke is usually one. */
    private void paint(List<StyleSpans<Collection<String>>> lines) {
        IntPredicate differs =
                line -> lines.get(line).length() > 0 && !lines.get(line).equals(area.getStyleSpans(line));
        int[] stale = IntStream.range(0, lines.size()).filter(differs).toArray();
        if (stale.length <= SNIPPET_LINES) {
            Arrays.stream(stale).forEach(line -> area.setStyleSpans(line, 0, lines.get(line)));
            return;
        }
        StyleSpansBuilder<Collection<String>> all = new StyleSpansBuilder<>();
        for (int line = stale[0]; line <= stale[stale.length - 1]; line++) {
            if (line > stale[0]) {
                all.add(List.of(), 1);
            }
            lines.get(line).forEach(all::add);
        }
        area.setStyleSpans(stale[0], 0, all.create());
    }

    private static StyleSpans<Collection<String>> spans(List<Colouring.Run> line) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        spans.add(List.of(), 0);
        line.forEach(run -> spans.add(run.styles(), run.length()));
        return spans.create();
    }
}
