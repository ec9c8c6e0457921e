package headwater.app.data;

import headwater.app.database.TableSource;
import headwater.dml.type.Type;
import headwater.project.tables.Explorer;
import headwater.project.viewing.Records;
import headwater.project.viewing.Scan;
import headwater.runtime.failure.JobFailure;

/** The rows of a table or query, which each scan reads through a connection of its own. */
record TableRecords(TableSource.Described table) implements Records {
    @Override
    public Type format() {
        return table.format();
    }

    @Override
    public String giveTo(Scan scan, int partition) {
        try (Explorer explorer = new Explorer(table.database())) {
            explorer.read(table.select(), scan.layout(), scan::take);
        } catch (JobFailure broken) {
            scan.complain("Reading stopped: " + broken.cause().reason());
        }
        return table.database().label();
    }
}
