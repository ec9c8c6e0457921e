package headwater.dml.function;

import headwater.dml.value.RecordRegister;
import headwater.dml.value.VectorRegister;

/** Fills an {@code error_info_t}. */
public final class ErrorInfo {
    private ErrorInfo() {}

    /** The line is 0 if no DML is at fault. */
    public static RecordRegister fill(
            RecordRegister info, String component, int port, String parameter, String message, int line, int column) {
        Results.fill(info, component, port, parameter, message);
        RecordRegister detail = Results.fill((RecordRegister) lastField(info).grow(), "reject", -1);
        VectorRegister attributes = lastField(detail);
        if (line > 0) {
            Results.fill((RecordRegister) attributes.grow(), "line", Integer.toString(line));
            Results.fill((RecordRegister) attributes.grow(), "column", Integer.toString(column));
        }
        return info;
    }

    private static VectorRegister lastField(RecordRegister record) {
        return ((VectorRegister) record.blankField(record.fieldCount() - 1)).clear();
    }
}
