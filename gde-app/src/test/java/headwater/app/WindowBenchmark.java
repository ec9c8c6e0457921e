package headwater.app;

import headwater.app.check.Findings;
import headwater.app.check.Spot;
import headwater.graph.model.Flow;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Position;
import headwater.graph.model.Value;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import org.junit.jupiter.api.Test;

/** Times the window. It runs only when it is named, and prints its figures. */
class WindowBenchmark extends TimedWindow {
    private static final int ROWS = 50;
    private static final int COLUMNS = 10;

    @Test
    void aGraphOf500Components() throws IOException {
        open(largeGraph());
        shortcut(KeyCode.DIGIT0);
        Node surface = find(".graph-canvas > Rectangle");
        interact(() -> document().reveal(Spot.of("25 5")));
        report("edit and its check", round -> {
            CompletableFuture<Findings> checked = new CompletableFuture<>();
            Subscription waiting = onWindowThread(() -> {
                Subscription next = document().findings().subscribe((before, now) -> checked.complete(now));
                document()
                        .edit(graph -> graph.setParameter("25 5", "select-expr", Value.of("amount > " + (round + 1))));
                return next;
            });
            checked.join();
            frame(waiting::unsubscribe);
        });
        Point2D grabbed = centre(box("25 5"));
        frame(() -> fireMouse(surface, MouseEvent.MOUSE_PRESSED, grabbed, 1));
        report(
                "drag",
                round -> frame(() ->
                        fireMouse(surface, MouseEvent.MOUSE_DRAGGED, grabbed.add(8 * (round % 20) + 8, 8), 1)));
        frame(() -> fireMouse(surface, MouseEvent.MOUSE_RELEASED, grabbed, 1));
        report("pan", round -> frame(() -> surface.fireEvent(wheel(round, false))));
        report("zoom", round -> frame(() -> surface.fireEvent(wheel(round, true))));
    }

    /** Past its first megabytes the file is a hole, so it takes no room on the disk. */
    @Test
    void theFirstPageOf10Gigabytes() throws IOException {
        open(Samples.CHAIN);
        Path data = Files.writeString(root.resolve("data/in.dat"), Samples.DATA.repeat(100_000));
        try (RandomAccessFile file = new RandomAccessFile(data.toFile(), "rw")) {
            file.setLength(10L << 30);
        }
        click(box("Read"));
        long start = System.nanoTime();
        push(KeyCode.F3);
        find("#data-summary", "1,000 shown · 10 GB");
        System.out.printf("first page, first use: %.0f ms%n", (System.nanoTime() - start) / 1e6);
    }

    private static Graph largeGraph() {
        Graph graph = Graph.EMPTY;
        GraphComponent filter =
                GraphComponent.of("filter-by-expression").withParameter("select-expr", Value.of("amount > 0"));
        for (int row = 0; row < ROWS; row++) {
            graph = graph.add(row + " 0", Samples.CHAIN.component("Read"), new Position(0, 96 * row));
            for (int column = 1; column < COLUMNS; column++) {
                String label = row + " " + column;
                graph = graph.add(
                                label,
                                column == COLUMNS - 1 ? GraphComponent.of("trash") : filter,
                                new Position(224 * column, 96 * row))
                        .connect(Flow.of(row + " " + (column - 1), column == 1 ? "read" : "out", label, "in"));
            }
        }
        return graph;
    }
}
