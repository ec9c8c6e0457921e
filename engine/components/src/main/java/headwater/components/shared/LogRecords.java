package headwater.components.shared;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.function.HostName;
import headwater.runtime.operator.Plan;
import java.nio.charset.Charset;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Makes a component's records of the log format. */
public final class LogRecords {
    private final Plan plan;
    private final Charset charset;
    private final DateTimeFormatter timestamps = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT);

    public LogRecords(RecordLayout layout, Plan plan) {
        this.plan = plan;
        charset = layout.slot(0).encoding().charset();
    }

    /** Whatever the texts hold, the record can be written to a file and read back. */
    public void add(RecordBuffer out, String subcomponent, String type, String text) {
        String timestamp = timestamps.format(LocalDateTime.now(ZoneId.systemDefault()));
        int bound = out.begin();
        for (String field :
                List.of(HostName.VALUE, timestamp, plan.host().componentName(), subcomponent, plan.mask(type))) {
            put(out, bound++, field.replace('|', '/') + "|");
        }
        put(out, bound, plan.mask(text).replace("|\n", "| \n") + "|\n");
        out.commit();
    }

    private void put(RecordBuffer out, int bound, String text) {
        byte[] bytes = text.getBytes(charset);
        out.put(bytes, 0, bytes.length);
        out.bounds[bound] = out.size;
    }
}
