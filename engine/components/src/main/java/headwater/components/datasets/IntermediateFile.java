package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.holding.Spool;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.reading.Sources;
import headwater.components.shared.Common;
import headwater.components.writing.RecordWriter;
import headwater.components.writing.WriteSettings;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;

/** Keeps a flow in a file, and passes it on. */
@AutoService(Component.class)
public final class IntermediateFile extends FileComponent<WriteSettings> {
    private static final int PERMISSIONS = 0666;
    private static final long MEMORY = 16 << 20;

    private static final Parameter KEY = key("write");
    private static final Declaration DECLARATION = Declaration.dataset("intermediate-file", "Intermediate File")
            .summary("Writes a flow to a file that stays for inspection, and then passes its records on.")
            .help("The file is written as Output File writes it, and appears when the phase succeeds. Records start to"
                    + " leave once all have arrived.")
            .ports(
                    Port.input("write", "The records to keep.").several(),
                    Port.output("read", "The same records.").formatOf("write"))
            .parameters(FileParameters.OUTPUT_URL, Common.MULTI_LINE, KEY)
            .showing(FileParameters.OUTPUT_URL)
            .build();

    public IntermediateFile() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    WriteSettings checkFiles(CheckContext context) {
        return new WriteSettings(
                context.get(FileParameters.OUTPUT_URL).outputPartitions(),
                false,
                PERMISSIONS,
                context.get(Common.MULTI_LINE).flag());
    }

    @Override
    public long memoryWanted(Settings<WriteSettings> settings) {
        return Math.max(MEMORY, super.memoryWanted(settings));
    }

    /** The records are held as well as written, since the file may be compressed or a device. */
    @Override
    void planFiles(WriteSettings settings, Plan plan) {
        if (plan.isPreview()) {
            plan.script().eachBatch("write", context -> context.output("read")::pass);
            return;
        }
        Spool held = new Spool(plan, "write", Math.min(MEMORY, plan.budget().limit()));
        plan.script().inOrder("write", context -> new Processor() {
            private final RecordWriter writer = new RecordWriter(settings, plan, context);

            @Override
            public void process(Batch batch) {
                writer.process(batch);
                for (int position = 0; position < batch.count(); position++) {
                    held.add(batch.records(), batch.record(position));
                }
            }

            @Override
            public void finish() {
                writer.finish();
                held.send("read", index -> true);
            }
        });
    }

    @Override
    Sources sources(WriteSettings settings) {
        return written(settings.files());
    }

    @Override
    void read(WriteSettings settings, Sources sources, Plan plan) {
        ReadScript.write(new ReadSettings(sources, settings.multiLine(), true), plan);
    }
}
