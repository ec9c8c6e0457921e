package headwater.project.viewing;

import headwater.components.values.Column;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.Register;
import java.util.ArrayList;
import java.util.List;

/** Some records in a row, as many as the grid shows at once. */
public final class Page implements Collector {
    public static final int RECORDS = 1000;
    public static final int COLUMNS = 100;
    private static final int MOST_BYTES = 8 << 20;

    private final RecordLayout layout;
    private final List<Column> columns;
    private final Register view;
    private final RecordBuffer kept;
    private final List<Sheet.Row> rows = new ArrayList<>();

    Page(RecordLayout layout) {
        this.layout = layout;
        columns = Collector.columnsOf(layout).stream().limit(COLUMNS).toList();
        view = layout.newRegister();
        kept = new RecordBuffer(layout.slots(), 0);
    }

    @Override
    public boolean add(long number, RecordBuffer records, int record) {
        if (rows.size() == RECORDS || kept.size > MOST_BYTES) {
            return false;
        }
        int index = kept.count;
        kept.add(records, record);
        layout.view(view, records, record);
        List<Cell> cells = new ArrayList<>(List.of(Cell.plain(Long.toString(number))));
        for (Column column : columns) {
            cells.add(Cell.of(() -> column.in(view), column.field().type()));
        }
        rows.add(new Sheet.Row(cells, () -> RecordOutline.of(layout, kept, index)));
        return true;
    }

    @Override
    public Sheet sheet() {
        List<Sheet.Heading> headings = new ArrayList<>(List.of(new Sheet.Heading("#", true, 0)));
        for (Column column : columns) {
            Type type = column.field().type();
            headings.add(new Sheet.Heading(column.name(), Types.isNumber(type), 0));
        }
        return Sheet.fitted(headings, rows);
    }
}
