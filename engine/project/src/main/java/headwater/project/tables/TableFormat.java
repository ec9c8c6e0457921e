package headwater.project.tables;

import headwater.components.jdbc.TableColumn;
import headwater.project.proposal.ColumnNames;
import java.util.List;

/** Writes the record format for a table. Lengths go before strings, so that a file of the records can hold any value. */
final class TableFormat {
    private static final String DATETIME = "YYYY-MM-DD HH24:MI:SS";

    private TableFormat() {}

    static String of(List<TableColumn> columns) {
        List<String> names =
                ColumnNames.of(columns.stream().map(TableColumn::name).toList());
        StringBuilder text = new StringBuilder("record\n");
        for (int index = 0; index < columns.size(); index++) {
            TableColumn column = columns.get(index);
            text.append("  ").append(typeOf(column)).append(' ').append(names.get(index));
            text.append(column.isNullable() ? " = NULL;\n" : ";\n");
        }
        return text.append("end\n").toString();
    }

    private static String typeOf(TableColumn column) {
        String time = DATETIME + (column.scale() == 0 ? "" : ".NNNNNN");
        return switch (column.family()) {
            case NUMBER -> column.scale() > 0 ? "decimal(\"|\"." + column.scale() + ")" : "decimal(\"|\")";
            case BOOLEAN -> "decimal(\"|\")";
            case FLOAT -> "real(4)";
            case DOUBLE -> "real(8)";
            case BYTES -> "void(int)";
            case DATE -> "date(\"YYYY-MM-DD\")";
            case TIMESTAMP -> "datetime(\"" + time + "\")";
            case ZONED -> "datetime(\"" + time + "+ZO:NE\")";
            case TEXT, OTHER, UNKNOWN -> "utf8 string(int)";
        };
    }
}
