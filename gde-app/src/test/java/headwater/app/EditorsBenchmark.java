package headwater.app;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.check.Inspection;
import headwater.app.document.TextDocument;
import headwater.editor.DmlEditor;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.util.Subscription;
import org.junit.jupiter.api.Test;

/** Times the DML editors. It runs only when it is named, and prints its figures. */
class EditorsBenchmark extends TimedWindow {
    private static final int FUNCTIONS = 500;
    private static final int FIELDS = 3000;

    @Test
    void aTransformOf5000Lines() throws IOException {
        StringBuilder text = new StringBuilder(
                "out :: reformat(in) =\nbegin\n  out.name :: in.name;\n  out.amount :: step0(in.amount);\nend;\n");
        for (int number = 0; number < FUNCTIONS; number++) {
            text.append("""
                    // Step %d of the price.
                    decimal("") out :: step%1$d(decimal("") amount) =
                    begin
                      let decimal("") rate = if (amount > %1$d) 1 else 2;
                      let label = string_concat("step ", "%1$d");
                      if (string_length(label) > 20) rate = rate * 2;
                      out :1: if (amount < 0) %s;
                      out :: amount + rate;
                    end;

                    """.formatted(
                            number,
                            number % 20 == 0 && number + 20 < FUNCTIONS
                                    ? "step" + (number + 20) + "(amount) + step" + (number + 1) + "(amount)"
                                    : number % 20 == 19 ? "0" : "step" + (number + 1) + "(amount)"));
        }
        time("5,000 lines", text.toString());
    }

    @Test
    void aTransformOfFiveLines() throws IOException {
        time("5 lines", "out :: reformat(in) =\nbegin\n  out.name :: in.name;\n  out.amount :: in.amount * 2;\nend;\n");
    }

    @Test
    void aFormatOf3000Fields() throws IOException {
        String fields = IntStream.range(0, FIELDS)
                .mapToObj(number -> "  decimal(\",\") amount" + number + " = 0; // number " + number + "\n")
                .collect(Collectors.joining());
        Files.writeString(
                Files.createDirectories(root.resolve("dml")).resolve("wide.dml"), "record\n" + fields + "end\n");
        open(Samples.CHAIN.setFormat("Read", "read", Value.file("$AI_DML/wide.dml")));
        interact(() -> workbench().open(root.resolve("dml/wide.dml")));
        click(find(".toggle-button", "Fields"));
        VirtualFlow<?> rows = (VirtualFlow<?>) find(".dml-grid .virtual-flow");
        report("3,000 fields, scrolling three rows", round -> frame(() -> rows.scrollPixels(78)));
        report("3,000 fields, scrolling a page", round -> frame(() -> rows.scrollPixels(rows.getHeight())));
    }

    private void time(String name, String text) throws IOException {
        Path file =
                Files.writeString(Files.createDirectories(root.resolve("xfr")).resolve("t.xfr"), text);
        open(Samples.reformatting("").setParameter("Middle", "transform", Value.file("$AI_XFR/t.xfr")));
        Files.writeString(root.resolve("data/in.dat"), Samples.DATA.repeat(1000));
        interact(() -> workbench().open(file));
        DmlEditor editor = (DmlEditor) find(".dml-page");
        TableView<?> results = (TableView<?>) find("#live-results");
        TextDocument document = (TextDocument) workbench().tabs().active().get();
        await(() -> assertThat(results.getItems()).hasSize(1000));
        interact(() -> editor.goTo(4, Integer.MAX_VALUE));
        report(name + ", a keystroke at typing speed", () -> sleep(120), round -> frame(() -> editor.type(" ")));
        report(name + ", a keystroke and its diagnostics", round -> typeAndAwait(editor, document.inspection()));
        report(name + ", a keystroke and its live results", round -> {
            CompletableFuture<Boolean> current = new CompletableFuture<>();
            Subscription waiting = onWindowThread(() -> {
                Inspection old = document.inspection().getValue();
                editor.type(" ");
                // Results that come before the new check are an earlier keystroke's.
                return results.getItems().subscribe(() -> {
                    if (!document.inspection().getValue().equals(old)) {
                        current.complete(true);
                    }
                });
            });
            current.join();
            frame(waiting::unsubscribe);
        });
    }

    private void typeAndAwait(DmlEditor editor, ObservableValue<?> outcome) {
        CompletableFuture<Boolean> changed = new CompletableFuture<>();
        Subscription waiting = onWindowThread(() -> {
            editor.type(" ");
            return outcome.subscribe((before, now) -> changed.complete(true));
        });
        changed.join();
        frame(waiting::unsubscribe);
    }
}
