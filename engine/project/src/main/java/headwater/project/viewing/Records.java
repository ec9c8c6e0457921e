package headwater.project.viewing;

import headwater.dml.type.Type;
import java.io.IOException;

/** Somewhere that the Data panel can read records from. Equal values give the same records. */
public interface Records {
    Type format();

    default int partitions() {
        return 1;
    }

    /**
     * Gives the records to a scan for as long as it goes on.
     *
     * @param partition from 0, or -1 for all in turn
     * @return what to say of them beside their number, such as their size
     */
    String giveTo(Scan scan, int partition) throws IOException;
}
