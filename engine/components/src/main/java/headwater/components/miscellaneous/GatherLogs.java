package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.shared.LogRecords;
import headwater.components.writing.RecordWriter;
import headwater.components.writing.WriteSettings;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.StandardTypes;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.batch.Batch;
import headwater.runtime.batch.PooledBuffer;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import java.nio.file.Path;
import java.util.List;

/** Writes the events of any number of log ports to one file. */
@AutoService(Component.class)
public final class GatherLogs implements RunnableComponent<GatherLogs.Settings> {
    private static final Parameter LOG_FILE =
            Parameter.path("log-file", "The file to write.").required();
    private static final Parameter START_TEXT = Parameter.text("start-text", "The text of the file's first event.");
    private static final Parameter END_TEXT = Parameter.text("end-text", "The text of its last event.");
    private static final Declaration DECLARATION = Declaration.program(
                    "gather-logs", "Gather Logs", Category.MISCELLANEOUS)
            .summary("Collects the events of log ports in one file.")
            .help("""
                    The file has an event with the start text, then the events as they arrive, then one with the end \
                    text. Each component's events keep their order.""")
            .serial()
            .ports(Port.input("in", "Flows from log ports.").several().format(StandardTypes.LOG))
            .parameters(LOG_FILE, START_TEXT, END_TEXT)
            .showing(LOG_FILE)
            .build();

    public record Settings(Path file, String startText, String endText) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        context.derivation().writes(context.format("in"));
        return new Settings(
                context.get(LOG_FILE).outputFile(), text(context.get(START_TEXT)), text(context.get(END_TEXT)));
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.script().inOrder("in", context -> new Gatherer(settings, plan, context));
    }

    private static String text(Setting setting) {
        return setting.isSet() ? setting.text() : "";
    }

    private static final class Gatherer implements Processor {
        private final Settings settings;
        private final Plan plan;
        private final RecordWriter writer;

        Gatherer(Settings settings, Plan plan, Context context) {
            this.settings = settings;
            this.plan = plan;
            writer = new RecordWriter(
                    new WriteSettings(List.of(settings.file()), false, 0666, false), "in", plan, context);
            write("start", settings.startText());
        }

        @Override
        public void process(Batch batch) {
            writer.process(batch);
        }

        @Override
        public void finish() {
            write("end", settings.endText());
            writer.finish();
        }

        private void write(String type, String text) {
            RecordLayout layout = plan.layout("in");
            PooledBuffer event = plan.pool().take(layout.slots());
            new LogRecords(layout, plan).add(event, "", type, text);
            writer.process(Batch.of(event));
            event.release();
        }
    }
}
