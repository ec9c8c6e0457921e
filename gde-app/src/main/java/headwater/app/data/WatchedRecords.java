package headwater.app.data;

import headwater.dml.type.Type;
import headwater.graph.model.Flow;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.debug.Watcher;
import headwater.runtime.recovery.JobFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What the watcher on a flow has kept of the job's last run, or of the one that is going on. */
record WatchedRecords(Sandbox sandbox, String job, Flow flow, Type format, int partitions) implements Records {
    @Override
    public String giveTo(Scan scan, int partition) throws IOException {
        List<Path> files = Watcher.files(new JobFiles(sandbox, job), flow);
        if (files.isEmpty()) {
            scan.complain("The watcher has no records yet. Press F5 to run the graph.");
        }
        scan.read(
                files.stream()
                        .filter(file -> partition < 0 || file.endsWith(Integer.toString(partition)))
                        .toList(),
                file -> KeptRecords.read(file, scan.layout(), scan::take));
        return "watched";
    }
}
