package headwater.project.viewing;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/**
 * The first page of a dataset, for whoever shows it elsewhere than in View Data.
 *
 * @param trouble what could not be read, if anything
 */
public record FirstRecords(Sheet sheet, String summary, String trouble) {

    /** Takes what the checker made of a dataset's component. It reads files, so it is not for the window's thread. */
    public static FirstRecords of(Object settings, Type format, Path sandbox, BooleanSupplier isWanted)
            throws IOException {
        Scan.Result result = new Scan(
                        new DatasetRecords(settings, format),
                        new Scan.Query(-1, 1, false),
                        sandbox,
                        null,
                        isWanted,
                        count -> {})
                .run();
        return new FirstRecords(result.sheet(), result.summary(), result.trouble());
    }

    /** Of records that are at hand. */
    public static Sheet sheetOf(RecordBuffer records, Type format) {
        Page page = new Page(RecordLayout.of(format));
        int record = 0;
        while (record < records.count && page.add(record + 1L, records, record)) {
            record++;
        }
        return page.sheet();
    }
}
