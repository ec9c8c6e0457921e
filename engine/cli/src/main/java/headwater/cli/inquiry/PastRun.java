package headwater.cli.inquiry;

import headwater.cli.command.Packets;
import headwater.cli.jobs.RunText;
import headwater.runtime.tracking.EventReader;
import headwater.runtime.tracking.EventWriter;
import headwater.runtime.tracking.RunEvent;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run in a job's history.
 *
 * @param status as {@code gde history} words it
 * @param counts the records read, written and rejected
 * @param event its finish, or else the last that it reported
 */
public record PastRun(
        long startedMillis,
        String status,
        List<String> counts,
        @Nullable RunEvent event) {

    /** In this computer's time zone. */
    public String started() {
        return RunText.timeOf(startedMillis);
    }

    static void write(DataOutput out, PastRun run) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        if (run.event != null) {
            new EventWriter(line).write(run.event);
        }
        Packets.writeBytes(out, line.toByteArray());
        out.writeLong(run.startedMillis);
        Packets.writeText(out, run.status);
        Packets.writeTexts(out, run.counts);
    }

    public static PastRun read(DataInput in) throws IOException {
        String line = Packets.readText(in);
        return new PastRun(
                in.readLong(),
                Packets.readText(in),
                Packets.readTexts(in),
                line.isEmpty() ? null : EventReader.parse(line).orElse(null));
    }
}
