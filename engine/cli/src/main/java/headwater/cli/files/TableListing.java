package headwater.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.values.Column;
import headwater.dml.bytes.ByteSink;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import headwater.dml.value.ValuePrinter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Records in aligned columns. The first rows set the widths; a later, wider value is never cut. */
public final class TableListing implements Listing {
    private static final int MEASURED_ROWS = 1000;
    private static final int MEASURED_CHARACTERS = 1 << 20;
    private static final int WIDEST = 60;

    private final RecordLayout layout;
    private final Register view;
    private final List<Column> columns;
    private final int[] widths;
    private final List<String[]> held = new ArrayList<>();
    private long heldCharacters;
    private boolean isMeasuring = true;

    TableListing(RecordLayout layout) {
        this.layout = layout;
        view = layout.newRegister();
        columns = Column.of(layout.type()).stream()
                .filter(column -> !Column.isLineEnd(column.field()))
                .toList();
        widths = new int[columns.size() + 1];
    }

    @Override
    public void begin(ByteSink out) {
        String[] cells = new String[widths.length];
        cells[0] = "#";
        for (int index = 1; index < cells.length; index++) {
            cells[index] = columns.get(index - 1).name();
        }
        addRow(cells, out);
    }

    /** The whole table of some records. */
    public static ByteSink of(RecordBuffer records, RecordLayout layout) {
        ByteSink text = new ByteSink(0);
        Listing table = new TableListing(layout);
        table.begin(text);
        for (int record = 0; record < records.count; record++) {
            table.add(record + 1L, records, record, text);
        }
        table.end(text);
        return text;
    }

    @Override
    public void add(long number, RecordBuffer records, int record, ByteSink out) {
        layout.view(view, records, record);
        String[] cells = new String[widths.length];
        cells[0] = Long.toString(number);
        for (int index = 1; index < cells.length; index++) {
            cells[index] = visible(cell(columns.get(index - 1)));
        }
        addRow(cells, out);
    }

    @Override
    public void end(ByteSink out) {
        for (String[] cells : held) {
            print(cells, out);
        }
        held.clear();
        isMeasuring = false;
    }

    /** An invalid number or date keeps the quotes that a valid one lacks. */
    private String cell(Column column) {
        Type type = column.field().type();
        try {
            Register value = column.in(view);
            String literal = ValuePrinter.literal(value, type);
            boolean isBare = value instanceof TextRegister
                    || (value instanceof MomentRegister date && !date.isNull && date.tryParse());
            return isBare && !value.isNull
                    ? literal.substring(1, literal.length() - 1).replace("\\\"", "\"")
                    : literal;
        } catch (DmlException unreadable) {
            return "(" + unreadable.reason() + ")";
        }
    }

    /** A terminal would obey the control characters beyond ASCII too. */
    private static String visible(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (Character.isISOControl(character)) {
                shown.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(character));
            } else {
                shown.append(character);
            }
        }
        return shown.toString();
    }

    private void addRow(String[] cells, ByteSink out) {
        if (!isMeasuring) {
            widths[0] = Math.max(widths[0], cells[0].length());
            print(cells, out);
            return;
        }
        held.add(cells);
        for (int index = 0; index < cells.length; index++) {
            widths[index] = Math.max(widths[index], Math.min(WIDEST, width(cells[index])));
            heldCharacters += cells[index].length() + 1;
        }
        if (held.size() > MEASURED_ROWS || heldCharacters > MEASURED_CHARACTERS) {
            end(out);
        }
    }

    private void print(String[] cells, ByteSink out) {
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < cells.length; index++) {
            String padding = " ".repeat(Math.max(0, widths[index] - width(cells[index])));
            if (index == 0 || Types.isNumber(columns.get(index - 1).field().type())) {
                line.append(padding).append(cells[index]).append("  ");
            } else {
                line.append(cells[index]).append(padding).append("  ");
            }
        }
        byte[] bytes = (line.toString().stripTrailing() + "\n").getBytes(UTF_8);
        out.put(bytes, 0, bytes.length);
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
