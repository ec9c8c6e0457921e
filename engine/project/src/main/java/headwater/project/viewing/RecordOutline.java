package headwater.project.viewing;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DmlException;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import headwater.dml.value.VectorRegister;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;

/** One record in full: its fields as an indented tree, and then its bytes. */
final class RecordOutline {
    private static final int MOST_LINES = 10_000;
    private static final int MOST_BYTES = 1 << 16;
    private static final int BYTES_A_LINE = 8;

    private final List<String> lines = new ArrayList<>();

    private RecordOutline() {}

    static List<String> of(RecordLayout layout, RecordBuffer records, int record) {
        RecordOutline outline = new RecordOutline();
        Register view = layout.newRegister();
        layout.view(view, records, record);
        if (view instanceof RecordRegister) {
            outline.addParts("", view, layout.type());
        } else {
            outline.add("", "value", () -> view, layout.type());
        }
        outline.addBytes(records.data, records.start(record), records.end(record));
        return outline.lines;
    }

    private void add(String indent, String name, Supplier<Register> reader, Type type) {
        try {
            Register value = reader.get();
            if (!value.isNull && (value instanceof RecordRegister || value instanceof VectorRegister)) {
                lines.add(indent + name);
                addParts(indent + "  ", value, type);
            } else {
                lines.add(indent + name + ": " + ValuePrinter.literal(value, type)
                        + (value.isNull || Cell.isValid(value) ? "" : "  (invalid)"));
            }
        } catch (DmlException unreadable) {
            lines.add(indent + name + ": (" + unreadable.reason() + ")");
        }
    }

    private void addParts(String indent, Register whole, Type type) {
        int count = whole instanceof VectorRegister vector
                ? vector.length()
                : ((RecordType) type).fields().size();
        for (int index = 0; index < count; index++) {
            int part = index;
            if (lines.size() >= MOST_LINES) {
                lines.add(indent + "and " + Amounts.count(count - index) + " more");
                return;
            } else if (whole instanceof VectorRegister vector) {
                add(indent, "[" + index + "]", () -> vector.element(part), ((VectorType) type).element());
            } else {
                Field field = ((RecordType) type).field(index);
                add(indent, field.name(), () -> ((RecordRegister) whole).field(part), field.type());
            }
        }
    }

    private void addBytes(byte[] data, int from, int to) {
        lines.add("");
        lines.add(Amounts.count(to - from, "byte") + (to - from > MOST_BYTES ? ", of which the first are" : ""));
        for (int start = from; start < Math.min(to, from + MOST_BYTES); start += BYTES_A_LINE) {
            int end = Math.min(to, start + BYTES_A_LINE);
            StringBuilder text = new StringBuilder();
            for (int at = start; at < end; at++) {
                text.append(data[at] >= ' ' && data[at] <= '~' ? (char) data[at] : '.');
            }
            lines.add("%04x  %-23s  %s"
                    .formatted(start - from, HexFormat.ofDelimiter(" ").formatHex(data, start, end), text));
        }
    }
}
