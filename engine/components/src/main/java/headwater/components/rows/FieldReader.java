package headwater.components.rows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.csv.CellReader;
import headwater.components.csv.CsvRow;
import headwater.components.jdbc.TableColumn;
import headwater.components.jdbc.TableColumn.Family;
import headwater.components.values.Column;
import headwater.components.values.ValueReader;
import headwater.dml.bytes.ByteSink;
import headwater.dml.function.Casts;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.MomentType;
import headwater.dml.type.StringType;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One worker's way from a column to the field that takes it. It never rounds or cuts. */
final class FieldReader {
    private static final byte[] FALSE_AND_TRUE = Arrays.copyOf(new byte[] {'0', '1'}, ByteSink.SLACK);

    final TableColumn column;
    private final Field field;
    private final int cell;
    private final boolean isHexadecimal;
    private final @Nullable CellReader shortcut;
    private final @Nullable Register fallback;
    private final ValueReader values;
    private final Moments moments = new Moments();
    private final ByteSink text = new ByteSink(0);
    private final TextRegister bytes = new TextRegister(Encoding.BYTES);
    private final TextRegister fitted = new TextRegister(Encoding.BYTES);

    /** @param isCopied whether the rows come from PostgreSQL's own COPY, which gives bytes in hexadecimal */
    FieldReader(Field field, int cell, TableColumn column, boolean isCopied) {
        this.field = field;
        this.cell = cell;
        this.column = column;
        isHexadecimal = isCopied && column.family() == Family.BYTES;
        fallback = Column.constantDefault(field);
        values = new ValueReader(field, ValueReader.Notation.JSON);
        boolean spellsAlike = field.type() instanceof MomentType moment
                ? moment.format().sameAs(MomentType.DATE.format()) || column.family() == Family.TEXT
                : !isHexadecimal;
        shortcut = cell != Matching.NONE && spellsAlike ? new CellReader(field, cell, CopyText.CELLS, UTF_8) : null;
    }

    /** Appends the field's bytes if they are as good as the cell's own, and otherwise nothing. */
    boolean copy(CsvRow row, byte[] data, boolean isAscii, ByteSink out) {
        return shortcut != null && shortcut.copy(row, data, isAscii, out);
    }

    boolean isNull(CsvRow row, byte[] data) {
        return cell == Matching.NONE || CopyText.isNull(data, row.starts[cell], row.ends[cell]);
    }

    /** Sets the register to the cell's value, or throws {@link DmlException}. */
    void read(CsvRow row, byte[] data, Register into) {
        if (isNull(row, data)) {
            readNull(into);
            return;
        }
        text.size = 0;
        CopyText.unescape(data, row.starts[cell], row.ends[cell], text);
        if (isHexadecimal) {
            byte[] decoded = HexFormat.of().parseHex(new String(text.data, 2, text.size - 2, ISO_8859_1));
            text.size = 0;
            text.put(decoded, 0, decoded.length);
        }
        if (field.type() instanceof StringType string && string.isVoid()) {
            bytes.view(text.data, 0, text.size);
            into.copyFrom(Casts.fitText(fitted, bytes, string, 0));
        } else if (column.family() == Family.BOOLEAN
                && text.size == 1
                && (text.data[0] == 't' || text.data[0] == 'f')) {
            int digit = text.data[0] == 't' ? 1 : 0;
            values.read(into, FALSE_AND_TRUE, digit, digit + 1);
        } else if (!(into instanceof MomentRegister moment && moments.read(text.data, 0, text.size, moment))) {
            requireText();
            values.read(into, text.data, 0, text.size);
        }
    }

    private void readNull(Register into) {
        if (field.isNullable() && (cell != Matching.NONE || fallback == null)) {
            into.setNull();
        } else if (fallback != null) {
            into.copyFrom(fallback);
        } else {
            throw new DmlException(
                    "it is NULL, which the field cannot be; declare the field = NULL, or give it a default");
        }
    }

    private void requireText() {
        try {
            if (!Bytes.isAscii(text.data, 0, text.size)) {
                UTF_8.newDecoder().decode(ByteBuffer.wrap(text.data, 0, text.size));
            }
        } catch (CharacterCodingException illegal) {
            throw new DmlException("it holds bytes that are not UTF-8 text; read it into a void");
        }
    }
}
