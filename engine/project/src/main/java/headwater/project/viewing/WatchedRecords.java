package headwater.project.viewing;

import headwater.dml.type.Type;
import headwater.graph.check.CheckedComponent;
import headwater.graph.layout.Layout;
import headwater.graph.model.Flow;
import headwater.graph.sandbox.Sandbox;
import headwater.runtime.debug.KeptRecords;
import headwater.runtime.debug.Watcher;
import headwater.runtime.recovery.JobFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the watcher on a flow has kept of the job's last run, or of the one that is going on. */
public record WatchedRecords(Sandbox sandbox, String job, Flow flow, Type format, int partitions) implements Records {
    /** A flow has as many as its wider end. */
    public static int partitionsOf(Flow flow, Function<String, Optional<CheckedComponent>> components) {
        return Stream.of(flow.from(), flow.to())
                .flatMap(end -> components.apply(end.component()).map(CheckedComponent::layout).stream())
                .mapToInt(Layout::partitions)
                .max()
                .orElse(1);
    }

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
