package headwater.project.viewing;

import headwater.dml.type.Type;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.tracking.Detail;
import java.io.IOException;

/**
 * The records that a preview has found.
 *
 * @param trouble why the preview ended early; empty if it did not
 */
public record PreviewedRecords(Detail.Sample sample, Type format, String trouble) implements Records {
    @Override
    public String giveTo(Scan scan, int partition) throws IOException {
        if (!trouble.isEmpty()) {
            scan.complain(trouble);
        }
        scan.take(KeptRecords.read(sample, scan.layout()));
        return sample.isPartial() ? "partial preview" : "preview";
    }
}
