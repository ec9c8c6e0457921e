package headwater.project.viewing;

import headwater.components.values.Column;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import java.util.List;

/** Makes a sheet of the records that a scan gives it. */
interface Collector {
    /** Takes a record with its number in the dataset, and gives false if it had no room for it. */
    boolean add(long number, RecordBuffer records, int record);

    Sheet sheet();

    /** The fields that hold data. */
    static List<Column> columnsOf(RecordLayout layout) {
        return Column.of(layout.type()).stream()
                .filter(column -> !Column.isLineEnd(column.field()))
                .toList();
    }
}
