package headwater.components.lookup;

import headwater.dml.codec.RecordLayout;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.host.LookupSearch;
import headwater.dml.host.LookupSource;
import headwater.dml.host.RunHost;
import headwater.dml.value.DmlException;
import headwater.graph.component.FilePattern;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.memory.Budget;
import headwater.runtime.operator.Plan;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A file component as a lookup.
 *
 * @param partitions the files of each partition
 * @param reader writes the script that reads some files
 */
public record Lookup(
        LookupDeclaration declared, List<List<FilePattern>> partitions, BiConsumer<List<FilePattern>, Plan> reader) {

    /**
     * Offers it to the graph's DML. Its file is read when it is first searched, or when the result is run.
     *
     * @param onLoad is told how many records that gave
     */
    public Runnable serve(Plan plan, LongConsumer onLoad) {
        Served served = new Served(this, plan, onLoad);
        plan.serveAsLookup(served);
        return served::index;
    }

    private static final class Served implements LookupSource {
        private final Lookup lookup;
        private final Plan plan;
        private final LongConsumer onLoad;
        private final RecordLayout layout;
        /** For its own file and for all that DML loads or adds. */
        private final Budget budget;

        private @Nullable LookupIndex index;
        private @Nullable JobFailure failure;

        Served(Lookup lookup, Plan plan, LongConsumer onLoad) {
            this.onLoad = onLoad;
            this.lookup = lookup;
            this.plan = plan;
            layout = RecordLayout.of(lookup.declared().format());
            // Every partition has a share of memory, and the first holds the records of all.
            long limit = plan.budget().limit();
            budget = new Budget(Math.max(limit, limit * plan.partitions()), 1);
        }

        @Override
        public LookupSearch search(RunHost caller) {
            try {
                return new Search(index(), false, caller);
            } catch (JobFailure unreadable) {
                throw DmlException.abort(about(unreadable));
            }
        }

        @Override
        public LookupSearch load(Path file, RunHost caller) {
            if (!Files.exists(file)) {
                throw new DmlException("cannot load " + plan.nameOf(file) + ": no such file");
            }
            try {
                return new Search(read(List.of(List.of(new FilePattern(file, ""))), false), true, caller);
            } catch (JobFailure unreadable) {
                throw DmlException.abort(about(unreadable));
            }
        }

        @Override
        public LookupSearch create(RunHost caller) {
            return new Search(read(List.of(), false), true, caller);
        }

        /** Whoever comes first reads the file, on every core, while the others wait. */
        synchronized LookupIndex index() {
            if (failure != null) {
                throw failure;
            }
            try {
                if (index == null) {
                    index = read(lookup.partitions(), true);
                    onLoad.accept(index.count());
                }
                return index;
            } catch (JobFailure unreadable) {
                failure = unreadable;
                throw unreadable;
            }
        }

        private LookupIndex read(List<List<FilePattern>> partitions, boolean areOwn) {
            LookupIndex read = new LookupIndex(lookup.declared(), layout, budget);
            for (int part = 0; part < partitions.size(); part++) {
                List<FilePattern> files = partitions.get(part);
                Consumer<Plan> reader = aside -> lookup.reader().accept(files, aside);
                if (areOwn) {
                    plan.readShared(part, layout.type(), reader, read::load);
                } else {
                    plan.readAside(layout.type(), reader, read::load);
                }
                read.endPartition();
            }
            read.finish();
            return read;
        }

        private String about(JobFailure unreadable) {
            return "in the lookup '" + lookup.declared().label() + "', "
                    + unreadable.cause().reason();
        }
    }
}
