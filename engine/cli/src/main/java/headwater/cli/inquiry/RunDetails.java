package headwater.cli.inquiry;

import headwater.cli.command.Packets;
import headwater.runtime.tracking.Rejection;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a run has kept besides its counts. Secrets are masked. */
public record RunDetails(Map<String, String> parameters, List<Rejection> rejects) {
    static final RunDetails NONE = new RunDetails(Map.of(), List.of());

    void write(DataOutput out) throws IOException {
        Packets.writeMap(out, parameters);
        Packets.writeList(out, rejects, (same, reject) -> {
            for (String text : List.of(reject.component(), reject.message(), reject.place(), reject.reason())) {
                Packets.writeText(out, text);
            }
            Packets.writeMap(out, reject.fields());
        });
    }

    public static RunDetails read(DataInput in) throws IOException {
        return new RunDetails(
                Packets.readMap(in),
                Packets.readList(
                        in,
                        same -> new Rejection(
                                Packets.readText(in),
                                Packets.readText(in),
                                Packets.readText(in),
                                Packets.readText(in),
                                Packets.readMap(in))));
    }
}
