package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.holding.Spool;
import headwater.components.shared.Common;
import headwater.components.writing.RecordWriter;
import headwater.components.writing.WriteSettings;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.batch.Batch;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;

/** Keeps a flow in a file, and passes it on. */
@AutoService(Component.class)
public final class IntermediateFile implements RunnableComponent<WriteSettings> {
    private static final int PERMISSIONS = 0666;
    private static final long MEMORY = 16 << 20;

    private static final Declaration DECLARATION = Declaration.dataset("intermediate-file", "Intermediate File")
            .summary("Writes a flow to a file that stays for inspection, and then passes its records on.")
            .help("The file is written as Output File writes it, and appears when the job succeeds. Records start to"
                    + " leave once all have arrived.")
            .ports(
                    Port.input("write", "The records to keep.").several(),
                    Port.output("read", "The same records.").formatOf("write"))
            .parameters(FileParameters.OUTPUT_URL, Common.MULTI_LINE)
            .planned("key")
            .showing(FileParameters.OUTPUT_URL)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public WriteSettings check(CheckContext context) {
        return new WriteSettings(
                context.get(FileParameters.OUTPUT_URL).outputPartitions(),
                false,
                PERMISSIONS,
                context.get(Common.MULTI_LINE).flag());
    }

    @Override
    public long memoryWanted(WriteSettings settings) {
        return MEMORY;
    }

    /** The records are held as well as written, since the file may be compressed or a device. */
    @Override
    public void plan(WriteSettings settings, Plan plan) {
        Spool held = new Spool(plan, "write");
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
}
