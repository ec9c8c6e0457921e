package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.manyfiles.FileNames;
import headwater.components.manyfiles.FilesWriter;
import headwater.components.manyfiles.Reshaping;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Writes each record to the file that it names. */
@AutoService(Component.class)
public final class WriteMultipleFiles implements RunnableComponent<FilesWriter.Settings> {
    /** More would save few writes, and take from components that can use it. */
    private static final long USUAL_MEMORY = 128 << 20;

    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("get_filename(in)", "out :: \"$AI_SERIAL/\" + \"name.dat\";"),
                    "The rule that names each record's file.")
            .required();
    private static final Parameter OVERWRITE =
            Parameter.flag("overwrite", true, "Whether a file that exists is replaced. If not, it fails the job.");
    private static final Parameter MAX_FILES = Parameter.integer(
            "max-files",
            0,
            0,
            Long.MAX_VALUE,
            "The most files that a partition may write before the job fails; 0 for any number.");
    private static final Parameter GROUPED = Parameter.flag(
            "grouped", false, "Whether each file's records come together, so that they can be written as they arrive.");
    private static final Parameter COMPRESSED = Parameter.flag(
            "compressed", false, "Whether all the files are gzip, and not only those whose names end in .gz.");
    private static final Declaration DECLARATION = Declaration.program(
                    "write-multiple-files", "Write Multiple Files", Category.DATASETS)
            .summary("Writes each record to a file whose name is made from the record.")
            .help("""
                    get_filename(in) gives the path, from the sandbox if it is relative. A .. in it rejects the \
                    record, unless it is in a beginning that the transform spells out. Missing folders are made, and \
                    the files change only when the phase succeeds. Two partitions cannot write one file.

                    The files have the format of in, or the transform's output_type. reformat(in) may make their \
                    records; without it, fields are copied by name.""")
            .ports(Common.IN)
            .parameters(TRANSFORM, OVERWRITE, MAX_FILES, GROUPED, COMPRESSED, Common.MAX_CORE)
            .with(Rejects.of("in"))
            .showing(TRANSFORM)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public FilesWriter.Settings check(CheckContext context) {
        Setting transform = context.get(TRANSFORM);
        long maxFiles = context.get(MAX_FILES).integer();
        return new FilesWriter.Settings(
                FileNames.of(context, transform),
                Reshaping.ofWriting(context, transform),
                context.get(OVERWRITE).flag(),
                maxFiles == 0 ? Long.MAX_VALUE : maxFiles,
                context.get(GROUPED).flag(),
                context.get(COMPRESSED).flag(),
                context.get(Common.MAX_CORE).size(),
                Rejects.threshold(context));
    }

    @Override
    public long memoryWanted(FilesWriter.Settings settings) {
        return settings.maxCore().orElse(USUAL_MEMORY);
    }

    @Override
    public void plan(FilesWriter.Settings settings, Plan plan) {
        FilesWriter.write(settings, plan);
    }
}
