package headwater.editor.grid;

import static java.util.Objects.requireNonNull;

import headwater.dml.assist.Completion;
import headwater.dml.outline.Edit;
import headwater.dml.outline.Range;
import headwater.dml.outline.RecordOutline;
import headwater.dml.outline.RecordRow;
import headwater.dml.outline.RecordRow.Column;
import headwater.editor.Controls;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;

/** A record format as a grid of fields. */
public final class RecordGrid extends Grid {
    private static final List<Completion.Item> TYPES = choices(
            "string", "text",
            "decimal", "an exact number, written as text",
            "date(\"YYYY-MM-DD\")", "",
            "datetime(\"YYYY-MM-DD HH24:MI:SS\")", "",
            "integer", "binary, of 1, 2, 4 or 8 bytes",
            "real", "binary, of 4 or 8 bytes",
            "packed decimal", "two digits a byte",
            "void", "raw bytes");
    private static final List<Completion.Item> SIZES = choices(
            "\",\"", "ends at a comma",
            "\"|\"", "ends at a bar",
            "\"\\t\"", "ends at a tab",
            "\"\\n\"", "ends the line",
            "\",\".2", "a decimal with two places",
            "10", "ten bytes");
    private static final List<Completion.Item> NULLS =
            choices("\"\"", "an empty value means NULL", RecordOutline.NULL_FLAG, "a hidden flag says so");

    private final GridOwner owner;
    private final CellTable<RecordRow> table;
    private final Hyperlink offer = Controls.styled(new Hyperlink(), "dml-notice");
    private RecordOutline outline = new RecordOutline("");

    public RecordGrid(GridOwner owner) {
        this.owner = owner;
        table = new CellTable<>(
                owner,
                new Fields(),
                List.of(
                        column("Name", 136, Column.NAME, List.of()),
                        column("Type", 156, Column.TYPE, TYPES),
                        column("Length", 96, Column.SIZE, SIZES),
                        column("Vector", 56, Column.VECTOR, List.of()),
                        column("Default", 62, Column.DEFAULT, List.of()),
                        column("NULL", 50, Column.NULL, NULLS),
                        column("Comment", 110, Column.COMMENT, List.of())));
        table.setPlaceholder(new Label("No fields. A text that has no record … end is edited as text."));
        offer.setVisible(false);
        offer.setMnemonicParsing(false);
        offer.managedProperty().bind(offer.visibleProperty());
        layOut(
                table,
                List.of(
                        Controls.button("plus", "Field", "Add a field (Insert)", this::add),
                        Controls.button(
                                "format-indent-increase",
                                "Subrecord",
                                "Put the field in a subrecord",
                                () -> withSelected(row -> outline.group(row)))),
                this::add,
                () -> withSelected(row -> outline.remove(row)),
                this::move,
                offer);
    }

    @Override
    CellTable<?> table() {
        return table;
    }

    @Override
    public void rename() {
        RecordRow row = table.selected();
        if (row != null && row.isEditable(Column.NAME)) {
            owner.rename(nameOf(row).from(), "");
        }
    }

    private void add() {
        RecordRow row = table.selected();
        if (table.apply(() -> outline.add(row))) {
            table.open(table.selectedIndex(), 0, "");
        }
    }

    private void move(boolean down) {
        RecordRow row = table.selected();
        if (row != null) {
            String name = outline.cell(row, Column.NAME);
            table.apply(() -> outline.move(row, down));
            outline.rows().stream()
                    .filter(moved -> moved.list() == row.list()
                            && outline.cell(moved, Column.NAME).equals(name))
                    .findFirst()
                    .ifPresent(moved -> table.selectFrom(moved.whole().from()));
        }
    }

    private void withSelected(Function<RecordRow, Edit> change) {
        RecordRow row = table.selected();
        if (row != null) {
            table.apply(() -> change.apply(row));
        }
    }

    private GridColumn<RecordRow> column(String title, double width, Column column, List<Completion.Item> choices) {
        return new GridColumn<>(
                title,
                width,
                row -> outline.cell(row, column),
                row -> look(row, column),
                row -> row.isEditable(column) ? typed -> outline.set(row, column, typed) : null,
                column == Column.DEFAULT ? GridColumn.Content.EXPRESSION : GridColumn.Content.WORDS,
                choices);
    }

    private GridColumn.Look look(RecordRow row, Column column) {
        String text = outline.cell(row, column);
        return new GridColumn.Look(
                column == Column.NAME
                        ? "  ".repeat(row.depth()) + text + (row.kind() == RecordRow.Kind.COMPUTED ? "()" : "")
                        : text,
                column == Column.COMMENT);
    }

    private static Range nameOf(RecordRow row) {
        return requireNonNull(row.cells().get(Column.NAME));
    }

    private static List<Completion.Item> choices(String... textsAndDetails) {
        return IntStream.range(0, textsAndDetails.length / 2)
                .mapToObj(index -> new Completion.Item(
                        textsAndDetails[2 * index], Completion.Kind.TYPE, textsAndDetails[2 * index + 1], ""))
                .toList();
    }

    private final class Fields implements CellTable.Rows<RecordRow> {
        @Override
        public List<RecordRow> read(String text) {
            if (!text.equals(outline.text())) {
                offer.setVisible(false);
                outline = new RecordOutline(text);
            }
            return outline.rows();
        }

        @Override
        public Range extent(RecordRow row) {
            return row.kind() == RecordRow.Kind.SUBRECORD
                    ? new Range(row.whole().from(), requireNonNull(row.opener()).to())
                    : row.whole();
        }

        /** A name that is typed over changes only the declaration, so the rest is offered. */
        @Override
        public void changed(RecordRow row, int column, String textBefore, String typed) {
            String old = nameOf(row).in(textBefore);
            if (column == 0 && !old.matches("field[0-9]+")) {
                offer.setText("Rename " + old + " to " + typed + " wherever it is used…");
                offer.setVisible(true);
                offer.setOnAction(event -> {
                    owner.edit(new Object(), textBefore);
                    owner.rename(nameOf(row).from(), typed);
                });
            }
        }
    }
}
