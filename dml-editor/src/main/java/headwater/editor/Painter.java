package headwater.editor;

import headwater.dml.outline.Tokens;
import headwater.dml.syntax.Lexeme;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import javafx.application.Platform;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.Paragraph;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.StyledDocument;
import org.jspecify.annotations.Nullable;

/** Keeps an area's styles in step with its text. The window's thread only restyles the lines that differ. */
final class Painter {
    /** Reads texts for all editors, off the window's thread. */
    static final Executor READING = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "highlighting");
        thread.setDaemon(true);
        return thread;
    });

    /** An opened quote restyles all that follows, which is done in parts so that keys are heard in between. */
    private static final int LINES_AT_ONCE = 60;

    private final CodeArea area;
    private final AtomicLong requests = new AtomicLong();
    volatile Function<String, List<Lexeme>> lexer = Lexeme::split;
    private volatile Tokens latest = new Tokens("");
    private @Nullable Colouring painted;

    private record Line(int index, StyleSpans<Collection<String>> styles) {}

    Painter(CodeArea area) {
        this.area = area;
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
        return Optional.ofNullable(painted).flatMap(colouring -> colouring.markAt(offset));
    }

    void stop() {
        requests.incrementAndGet();
    }

    void repaint(String text, List<Mark> marks) {
        long request = requests.incrementAndGet();
        int caret = area.isFocused() ? area.getCaretPosition() : -1;
        int caretLine = area.getCurrentParagraph();
        StyledDocument<?, ?, Collection<String>> shown = area.getContent().snapshot();
        READING.execute(() -> {
            if (request == requests.get()) {
                Colouring fresh = new Colouring(tokensOf(text), caret, marks);
                List<Line> stale = staleLines(fresh, shown);
                stale.sort(Comparator.comparingInt(line -> Math.abs(line.index() - caretLine)));
                Platform.runLater(() -> paint(request, fresh, stale));
            }
        });
    }

    private static List<Line> staleLines(Colouring colouring, StyledDocument<?, ?, Collection<String>> shown) {
        List<Line> stale = new ArrayList<>();
        Iterator<List<Colouring.Run>> lines = colouring.lines().iterator();
        int index = 0;
        for (Paragraph<?, ?, Collection<String>> paragraph : shown.getParagraphs()) {
            StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
            List<Colouring.Run> runs = lines.hasNext() ? lines.next() : List.of();
            runs.forEach(run -> spans.add(run.styles(), run.length()));
            StyleSpans<Collection<String>> wanted = runs.isEmpty() ? null : spans.create();
            if (wanted != null && !wanted.equals(paragraph.getStyleSpans())) {
                stale.add(new Line(index, wanted));
            }
            index++;
        }
        return stale;
    }

    private void paint(long request, Colouring colouring, List<Line> stale) {
        if (request != requests.get()) {
            return;
        }
        painted = colouring;
        int count = Math.min(LINES_AT_ONCE, stale.size());
        stale.subList(0, count).forEach(line -> area.setStyleSpans(line.index(), 0, line.styles()));
        if (count < stale.size()) {
            // By way of the other thread, so that a waiting key comes first.
            READING.execute(() ->
                    Platform.runLater(() -> paint(request, colouring, stale.subList(count, stale.size()))));
        }
    }
}
