package headwater.editor;

import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import javafx.application.Platform;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.jspecify.annotations.Nullable;

/** Keeps an area's styles in step with its text. The window's thread restyles only lines that differ and are near. */
final class Painter {
    /** Reads texts for all editors, off the window's thread. */
    static final Executor READING = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "highlighting");
        thread.setDaemon(true);
        return thread;
    });

    private static final int LINES_BEYOND_SIGHT = 30;
    private static final double LEAST_LINE_HEIGHT = 14;

    private final CodeArea area;
    private final AtomicLong requests = new AtomicLong();
    volatile Function<String, List<Lexeme>> lexer = Lexeme::split;
    private volatile Tokens latest = new Tokens("");
    private @Nullable Colouring colouring;

    /** Empty while the text is ahead of the colouring. */
    private List<List<Colouring.Run>> lines = List.of();

    private boolean isPaintingDue;

    Painter(CodeArea area) {
        this.area = area;
        area.estimatedScrollYProperty().subscribe((before, now) -> paintSoon());
        area.heightProperty().subscribe((before, now) -> paintSoon());
    }

    /** Splits a text into words, unless it is the one that was last split. */
    Tokens tokensOf(String text) {
        Tokens known = latest;
        if (!known.text().equals(text)) {
            known = new Tokens(text, lexer.apply(text));
            latest = known;
        }
        return known;
    }

    Optional<Mark> markAt(int offset) {
        return Optional.ofNullable(colouring).flatMap(known -> known.markAt(offset));
    }

    void stop() {
        requests.incrementAndGet();
        lines = List.of();
    }

    void repaint(String text, List<Mark> marks) {
        stop();
        long request = requests.get();
        int caret = area.isFocused() ? area.getCaretPosition() : -1;
        READING.execute(() -> {
            if (request == requests.get()) {
                Colouring fresh = new Colouring(tokensOf(text), caret, marks);
                List<List<Colouring.Run>> runs = fresh.lines();
                Platform.runLater(() -> {
                    if (request == requests.get()) {
                        colouring = fresh;
                        lines = runs;
                        paint();
                    }
                });
            }
        });
    }

    /** The view moves during layout, when the text must not be touched. */
    private void paintSoon() {
        if (!isPaintingDue) {
            isPaintingDue = true;
            Platform.runLater(this::paint);
        }
    }

    private void paint() {
        isPaintingDue = false;
        if (lines.isEmpty()) {
            return;
        }
        int first = area.getVisibleParagraphs().isEmpty() ? 0 : area.firstVisibleParToAllParIndex();
        int past = Math.min(lines.size(), first + (int) (area.getHeight() / LEAST_LINE_HEIGHT) + LINES_BEYOND_SIGHT);
        for (int line = Math.max(0, first - LINES_BEYOND_SIGHT); line < past; line++) {
            if (!lines.get(line).isEmpty()) {
                StyleSpansBuilder<Collection<String>> builder = new StyleSpansBuilder<>();
                lines.get(line).forEach(run -> builder.add(run.styles(), run.length()));
                StyleSpans<Collection<String>> wanted = builder.create();
                if (!wanted.equals(area.getStyleSpans(line))) {
                    area.setStyleSpans(line, 0, wanted);
                }
            }
        }
    }
}
