package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.manyfiles.FileNames;
import headwater.components.manyfiles.FilesReader;
import headwater.components.manyfiles.Reshaping;
import headwater.components.manyfiles.Trouble;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Reads the files that records name. */
@AutoService(Component.class)
public final class ReadMultipleFiles implements RunnableComponent<FilesReader.Settings> {
    private static final Parameter TRANSFORM = Parameter.transform(
                    "transform",
                    count -> Kind.Skeleton.function("get_filename(in)", "out :: \"$AI_SERIAL/\" + \"name.dat\";"),
                    "The rule that names each record's file.")
            .required();
    private static final Parameter SKIP_COUNT =
            Parameter.integer("skip-count", 0, 0, Long.MAX_VALUE, "Records to pass over at the start of each file.");
    private static final Parameter READ_COUNT = Parameter.integer(
            "read-count", 0, 0, Long.MAX_VALUE, "The most records to take from each file after those; 0 for all.");
    private static final Parameter COMPRESSED = Parameter.flag(
            "compressed", false, "Whether all the files are gzip, and not only those whose names end in .gz.");
    private static final Declaration DECLARATION = Declaration.program(
                    "read-multiple-files", "Read Multiple Files", Category.DATASETS)
            .summary("Reads the file that each input record names, one after another.")
            .help("""
                    get_filename(in) gives the path, from the sandbox if it is relative. A .. in it is an error, \
                    unless it is in a beginning that the transform spells out.

                    The files have the format of out, or the transform's input_type. reformat(read, in) may make \
                    each output from a file's record and the input record; without it, fields are copied by name. \
                    Each time that fails, the input record is a reject.""")
            .ports(Common.IN, Port.output("out", "The records of all the files."))
            .parameters(TRANSFORM, SKIP_COUNT, READ_COUNT, COMPRESSED)
            .with(Trouble.part())
            .with(Rejects.of("in"))
            .showing(TRANSFORM)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public FilesReader.Settings check(CheckContext context) {
        Setting transform = context.get(TRANSFORM);
        long readCount = context.get(READ_COUNT).integer();
        return new FilesReader.Settings(
                FileNames.of(context, transform),
                Reshaping.ofReading(context, transform),
                context.get(SKIP_COUNT).integer(),
                readCount == 0 ? Long.MAX_VALUE : readCount,
                context.get(COMPRESSED).flag(),
                Trouble.policies(context),
                Rejects.threshold(context));
    }

    @Override
    public void plan(FilesReader.Settings settings, Plan plan) {
        FilesReader.write(settings, plan);
    }
}
