package headwater.app.editing;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.app.FakeDialogs;
import headwater.app.background.Background;
import headwater.app.check.Catalogs;
import headwater.app.document.DmlFileDocument;
import headwater.app.document.Services;
import headwater.components.Library;
import headwater.dml.outline.Edit;
import headwater.dml.outline.RecordOutline;
import headwater.dml.outline.RecordRow;
import headwater.dml.outline.RefusedEdit;
import headwater.dml.outline.RuleOutline;
import headwater.dml.outline.Tokens;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import javafx.beans.property.SimpleObjectProperty;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GridUndoTest {
    private static final String FORMAT = """
            \uFEFF// Caf\u00e9.
            record
            \tdecimal("|".2)   price = 0; // before tax
              string(1) low, high;   /* kept */
              record int[3] counts; end totals;
              if (low == "H") string($SIZE) head;

              string("\\n") note;
            end""";
    private static final String RULES = """
            out :: reformat(in) =
            begin
              let rate = 2; // doubled
            \tout.b :1:   in.b * /* kept */ rate;  out.c::1;

              out.* :: in.*;
            end;
            """;
    private static final List<String> TYPED = List.of("", "a", "3", "|", "\"x\"", "int", "out.z", "in.a + 1", "NULL");
    private static final Services SERVICES = new Services(
            new Catalogs(Library.catalog()),
            Background.of(Runnable::run, Runnable::run),
            new FakeDialogs(),
            List.of("true"));

    @Property(tries = 60, seed = "26")
    void anyGridEditsThatAreSavedAndUndoneLeaveTheFileByteForByte(
            @ForAll boolean isFormat, @ForAll boolean hasReturns, @ForAll Random random) throws Exception {
        String start = (isFormat ? FORMAT : RULES).replace("\n", hasReturns ? "\r\n" : "\n");
        Path path = Files.writeString(Files.createTempFile("grid", ".txt"), start);
        try {
            DmlFileDocument document = new DmlFileDocument(
                    DmlFileDocument.read(path, SERVICES.background()), SERVICES, new SimpleObjectProperty<>());
            Deque<byte[]> saved = new ArrayDeque<>();
            while (saved.size() < 3) {
                String text = document.text().getValue();
                String edited = edited(text, isFormat, random);
                if (!edited.equals(text)) {
                    saved.push(Files.readAllBytes(path));
                    document.edit(new Object(), edited);
                    document.file().save(false).get();
                    assertThat(Files.readAllBytes(path)).isNotEqualTo(saved.peek());
                    assertThat(edited).contains(isFormat ? "// Caf\u00e9.\n" : "begin\n");
                }
            }
            while (!saved.isEmpty()) {
                document.file().history().undo();
                document.file().save(false).get();
                assertThat(path).hasBinaryContent(saved.pop());
            }
        } finally {
            Files.delete(path);
        }
    }

    private static String edited(String text, boolean isFormat, Random random) {
        try {
            return (isFormat
                            ? fieldEdit(new RecordOutline(text), random)
                            : ruleEdit(new RuleOutline(new Tokens(text)), random))
                    .applyTo(text);
        } catch (RefusedEdit refused) {
            return text;
        }
    }

    private static Edit fieldEdit(RecordOutline outline, Random random) {
        RecordRow row = any(outline.rows(), random);
        return switch (random.nextInt(6)) {
            case 0 -> outline.add(row);
            case 1 -> outline.remove(row);
            case 2 -> outline.move(row, random.nextBoolean());
            case 3 -> outline.group(row);
            default -> outline.set(row, any(List.of(RecordRow.Column.values()), random), any(TYPED, random));
        };
    }

    private static Edit ruleEdit(RuleOutline outline, Random random) {
        RuleOutline.Body function = outline.functions().get(0);
        RuleOutline.Row row = any(function.rows(), random);
        return switch (random.nextInt(5)) {
            case 0 -> outline.add(function, row, List.of(new RuleOutline.Rule("out.d", any(TYPED, random))));
            case 1 -> outline.remove(row);
            case 2 -> outline.move(function, row, random.nextBoolean());
            default -> outline.set(row, any(List.of(RuleOutline.Column.values()), random), any(TYPED, random));
        };
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
