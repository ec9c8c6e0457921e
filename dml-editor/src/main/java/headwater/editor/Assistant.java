package headwater.editor;

import headwater.dml.assist.Analysis;
import headwater.dml.assist.Completion;
import headwater.dml.assist.Help;
import headwater.dml.outline.Range;
import headwater.dml.outline.Tokens;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.jspecify.annotations.Nullable;

/** Completion, signature help and hover for one editor. They are worked out off the window's thread. */
final class Assistant {
    private final CodeArea area;
    private final Painter painter;
    private final Supplier<String> text;
    private final CompletionList completions = new CompletionList(this::accept);
    private final Card signature = new Card(PopupWindow.AnchorLocation.CONTENT_BOTTOM_LEFT);
    private final Card hover = new Card(PopupWindow.AnchorLocation.CONTENT_TOP_LEFT);
    private final AtomicLong requests = new AtomicLong();

    /** Null for text that is not DML. */
    @Nullable
    Analysis analysis;

    /** The function that the text is one rule's expression in. */
    @Nullable
    String function;

    /** Whether the text is what a rule gives its value to. */
    boolean isTarget;

    /** If there are any, they are offered in place of names, each as the whole text. */
    List<Completion.Item> choices = List.of();

    /** Null while the list is behind the text. */
    private @Nullable Range offeredFor;

    /** Whether the text is a new name or the like, for which there is nothing to offer. */
    boolean isQuiet;

    private boolean wantsSignature;
    private boolean wasAsked;
    private boolean accepting;

    Assistant(CodeArea area, Painter painter, Supplier<String> text) {
        this.area = area;
        this.painter = painter;
        this.text = text;
        area.setMouseOverTextDelay(java.time.Duration.ofMillis(350));
        area.addEventHandler(
                MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN,
                event -> explain(
                        event.getCharacterIndex(), event.getScreenPosition().add(0, 14)));
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, event -> hover.hide());
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> close());
        area.addEventFilter(ScrollEvent.SCROLL, event -> close());
        area.focusedProperty().subscribe((before, focused) -> close());
    }

    /** Follows one of the user's edits. */
    void typed(String inserted) {
        if (accepting) {
            return;
        }
        boolean continuesName = inserted.length() == 1
                && (inserted.equals(".") || Character.isUnicodeIdentifierPart(inserted.charAt(0)));
        wantsSignature |= inserted.equals("(") || inserted.equals(",");
        refresh(continuesName || (inserted.isEmpty() && completions.isShowing()));
    }

    void complete() {
        wasAsked = true;
        wantsSignature = true;
        refresh(true);
    }

    /** Returns whether the key was for a popup. */
    boolean press(KeyEvent event) {
        hover.hide();
        KeyCode key = event.getCode();
        if (key == KeyCode.ESCAPE) {
            boolean wasOpen = completions.isShowing() || signature.isShowing();
            close();
            return wasOpen;
        }
        if (completions.isShowing() && (key == KeyCode.UP || key == KeyCode.DOWN)) {
            completions.step(key == KeyCode.UP ? -1 : 1);
            return true;
        }
        if (completions.isShowing() && (key == KeyCode.ENTER || key == KeyCode.TAB) && accept()) {
            return true;
        }
        if (key.isNavigationKey() || key == KeyCode.ENTER || key == KeyCode.TAB) {
            requests.incrementAndGet();
            refresh(false);
        }
        return false;
    }

    void close() {
        requests.incrementAndGet();
        wantsSignature = false;
        wasAsked = false;
        List.of(completions, signature, hover).forEach(Popup::hide);
    }

    void explain(int offset, Point2D onScreen) {
        Analysis known = analysis;
        hover.show(
                area,
                onScreen,
                painter.markAt(offset),
                known == null ? Optional.empty() : Help.ofWord(painter.tokensOf(text.get()), offset, known));
    }

    private void refresh(boolean completes) {
        offeredFor = null;
        if (!completes) {
            wasAsked = false;
            completions.hide();
        }
        if (analysis == null || isQuiet || !area.isFocused() || !(completes || wantsSignature)) {
            return;
        }
        long request = requests.incrementAndGet();
        // The caret moves only after the edit has been announced.
        Platform.runLater(() -> {
            Question question = question();
            boolean signs = wantsSignature;
            Painter.READING.execute(() -> {
                if (request == requests.get()) {
                    Tokens tokens = painter.tokensOf(question.text());
                    Completion completion = completes ? question.answer(tokens) : null;
                    Optional<Help> help =
                            signs ? Help.ofCall(tokens, question.caret(), question.analysis()) : Optional.empty();
                    Platform.runLater(() -> {
                        if (request == requests.get()) {
                            show(completion, help);
                        }
                    });
                }
            });
        });
    }

    private Question question() {
        return new Question(
                text.get(),
                area.getCaretPosition(),
                Objects.requireNonNullElse(analysis, Analysis.NONE),
                function,
                isTarget,
                choices,
                wasAsked);
    }

    private void show(@Nullable Completion completion, Optional<Help> help) {
        Bounds caret = area.getScene() == null ? null : area.getCaretBounds().orElse(null);
        if (caret == null) {
            close();
            return;
        }
        wantsSignature = help.isPresent();
        signature.show(
                area,
                new Point2D(signature.isShowing() ? signature.getAnchorX() : caret.getMinX() - 40, caret.getMinY() - 3),
                Optional.empty(),
                help);
        if (completion == null || completion.items().isEmpty()) {
            completions.hide();
            return;
        }
        Range word = completion.word();
        offeredFor = word;
        Bounds start = word.isEmpty()
                ? caret
                : area.getCharacterBoundsOnScreen(word.from(), word.from() + 1).orElse(caret);
        completions.show(area, start, completion.items(), choices.isEmpty());
    }

    private boolean accept() {
        Range word = offeredFor;
        Completion.Item item = completions.selected();
        if (word == null) {
            // Typing has outrun the list.
            Completion current = question().answer(painter.tokensOf(text.get()));
            word = current.word();
            item = current.items().isEmpty() || !choices.isEmpty()
                    ? null
                    : current.items().get(0);
        }
        completions.hide();
        if (item == null) {
            return false;
        }
        boolean opensCall =
                item.kind() == Completion.Kind.FUNCTION && !text.get().startsWith("(", word.to());
        accepting = true;
        try {
            area.replaceText(word.from(), word.to(), item.text() + (opensCall ? "(" : ""));
        } finally {
            accepting = false;
        }
        wantsSignature |= opensCall;
        refresh(false);
        return true;
    }

    private record Question(
            String text,
            int caret,
            Analysis analysis,
            @Nullable String function,
            boolean isTarget,
            List<Completion.Item> choices,
            boolean wasAsked) {
        Completion answer(Tokens tokens) {
            if (!choices.isEmpty()) {
                return new Completion(
                        new Range(0, text.length()),
                        choices.stream()
                                .filter(choice -> wasAsked || choice.text().startsWith(text))
                                .toList());
            }
            Completion all = Completion.at(tokens, caret, analysis, function);
            Completion completion = isTarget ? all.ofTargets() : all;
            return wasAsked || completion.isWelcome(tokens) ? completion : new Completion(completion.word(), List.of());
        }
    }
}
