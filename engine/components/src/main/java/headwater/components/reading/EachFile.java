package headwater.components.reading;

import headwater.graph.component.FilePattern;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The steps that find a reader's files and open one after another. */
public final class EachFile {
    private final Sources sources;
    private final Plan plan;
    private final BiConsumer<OpenFile, Context> reader;
    private volatile @Nullable OpenFile open;

    private EachFile(Sources sources, Plan plan, BiConsumer<OpenFile, Context> reader) {
        this.sources = sources;
        this.plan = plan;
        this.reader = reader;
    }

    /** Has the reader called with each file, to add the steps that read it. */
    public static void read(Sources sources, Plan plan, BiConsumer<OpenFile, Context> reader) {
        plan.tolerate(sources.threshold());
        EachFile files = new EachFile(sources, plan, reader);
        plan.closeAtEnd(files::close);
        plan.script().then(context -> files.readAll());
    }

    private void readAll() {
        List<Path> files = new ArrayList<>();
        List<Long> sizes = new ArrayList<>();
        long total = 0;
        for (FilePattern pattern : sources.partitions().get(plan.partition())) {
            try {
                for (Path file : find(pattern)) {
                    plan.inputs().note(file);
                    files.add(file);
                    sizes.add(Files.size(file));
                    total += sizes.get(sizes.size() - 1);
                }
            } catch (IOException problem) {
                throw JobFailure.cannot("read " + plan.nameOf(pattern.path()), problem);
            }
        }
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index);
            double weight = (double) sizes.get(index) / (double) Math.max(1, total);
            plan.script().then(context -> reader.accept(open(file, weight, context), context));
        }
    }

    private List<Path> find(FilePattern pattern) throws IOException {
        List<Path> files = Wildcards.expand(pattern);
        if (pattern.isWildcard()) {
            files = plan.inputs().select(plan.host().componentName(), pattern.path(), files);
        }
        if (files.isEmpty() && !sources.missingIsEmpty()) {
            throw pattern.isWildcard()
                    ? new IOException("no file matches")
                    : new NoSuchFileException(pattern.pattern());
        }
        return files;
    }

    private OpenFile open(Path path, double weight, Context context) {
        try {
            close();
            OpenFile file = new OpenFile(path, plan.nameOf(path), weight, context);
            open = file;
            return file;
        } catch (IOException problem) {
            throw JobFailure.cannot("read " + plan.nameOf(path), problem);
        }
    }

    private void close() throws IOException {
        OpenFile file = open;
        if (file != null) {
            file.close();
        }
    }
}
