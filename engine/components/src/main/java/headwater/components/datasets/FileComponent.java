package headwater.components.datasets;

import static java.util.Objects.requireNonNull;

import headwater.components.lookup.Lookup;
import headwater.components.reading.Sources;
import headwater.dml.host.LookupDeclaration;
import headwater.graph.component.CheckContext;
import headwater.graph.component.FilePattern;
import headwater.graph.component.Parameter;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.operator.Threshold;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A component that reads or writes files, and is also a lookup if it is given a key. The lookup reads the files by
 * itself when it is first searched, so those that are being written show their old contents.
 *
 * @param <S> the settings of its reading or writing
 */
abstract class FileComponent<S> implements RunnableComponent<FileComponent.Settings<S>> {
    private final Parameter key;

    /** Its own settings, and the lookup if it has a key. */
    record Settings<S>(S own, @Nullable Lookup lookup) {}

    FileComponent(Parameter key) {
        this.key = key;
    }

    /** The parameter, for a component whose records pass that port. */
    static Parameter key(String port) {
        String help = "Makes the file a lookup too, which transforms search by these fields.";
        return Parameter.key("key", port, port.equals("read") ? help + " The read port then needs no flow." : help);
    }

    abstract S checkFiles(CheckContext context);

    abstract void planFiles(S settings, Plan plan);

    /** Its files, as they are to be read. */
    abstract Sources sources(S settings);

    /** Writes the script that reads files like its own. */
    abstract void read(S settings, Sources sources, Plan plan);

    /** For a writer. */
    static Sources written(List<Path> files) {
        List<List<FilePattern>> partitions = new ArrayList<>();
        for (Path file : files) {
            partitions.add(List.of(new FilePattern(file, "")));
        }
        return new Sources(partitions, 0, 0, false, Threshold.ABORT_ON_FIRST);
    }

    @Override
    public final Settings<S> check(CheckContext context) {
        LookupDeclaration declared = context.get(key).isSet() ? context.get(key).lookup() : null;
        S own = checkFiles(context);
        if (declared == null) {
            return new Settings<>(own, null);
        }
        Sources sources = sources(own);
        return new Settings<>(own, new Lookup(declared, sources.partitions(), (files, plan) -> {
            for (FilePattern file : files) {
                if (!isLookup() && Files.exists(file.path()) && !Files.isRegularFile(file.path())) {
                    throw new JobFailure(
                            plan.nameOf(file.path()) + " is not an ordinary file, so it cannot be read twice");
                }
            }
            read(
                    own,
                    new Sources(
                            List.of(files),
                            sources.skipLines(),
                            sources.skipTrailerLines(),
                            sources.missingIsEmpty(),
                            sources.threshold()),
                    plan);
        }));
    }

    @Override
    public long memoryWanted(Settings<S> settings) {
        return settings.lookup() == null ? 0 : ANY_MEMORY;
    }

    @Override
    public final boolean servesLookup(Settings<S> settings) {
        return settings.lookup() != null;
    }

    @Override
    public final void serve(Settings<S> settings, Plan plan, boolean mayLoadFirst) {
        Runnable load = requireNonNull(settings.lookup()).serve(plan, records -> {
            if (isLookup()) {
                plan.tally("records loaded", records);
            }
        });
        if (isLookup() && mayLoadFirst) {
            plan.goFirst();
            plan.script().then(context -> load.run());
        }
    }

    @Override
    public final void plan(Settings<S> settings, Plan plan) {
        planFiles(settings.own(), plan);
    }
}
