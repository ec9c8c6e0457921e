package headwater.components.validate;

import com.google.auto.service.AutoService;
import headwater.components.shared.KeyGroups;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.keybytes.KeyEncoder;
import headwater.dml.keybytes.KeyedFormat;
import headwater.dml.type.Key;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Context;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Sees that a flow is sorted. */
@AutoService(Component.class)
public final class CheckOrder implements RunnableComponent<CheckOrder.Settings> {
    private static final Parameter KEY = Parameter.key("key", "in", "The order that the records should have.")
            .required();
    private static final Parameter LIMIT = Parameter.integer(
            "limit", 0, 0, Long.MAX_VALUE, "How many records may be out of order before the job fails.");
    private static final Declaration DECLARATION = Declaration.program("check-order", "Check Order", Category.VALIDATE)
            .summary("Fails the job if a flow is not sorted on a key.")
            .help("A record is out of order if it belongs before the one it follows. Equal keys are in order.")
            .ports(Port.input("in", "The records to check."), Findings.OUT)
            .parameters(KEY, LIMIT)
            .showing(KEY)
            .build();

    public record Settings(Key key, long limit) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(context.get(KEY).key(), context.get(LIMIT).integer());
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.script().inOrder("in", context -> new Inspector(settings, plan, context));
    }

    private static final class Inspector extends RecordProcessor {
        private final Key key;
        private final RecordLayout layout;
        private final KeyGroups groups;
        private final Findings findings;

        Inspector(Settings settings, Plan plan, Context context) {
            super(Rejector.failing(plan, context, "in"));
            key = settings.key();
            layout = plan.layout("in");
            groups = new KeyGroups(new KeyEncoder(layout, new KeyedFormat(layout.type(), key)), null);
            findings = new Findings(settings.limit(), "records out of order", plan, context);
        }

        @Override
        protected void process(RecordBuffer records, int record, long number) {
            if (groups.starts(records, record) && groups.wentBack()) {
                findings.add(() -> "record " + number + ": the input is not sorted on " + key
                        + ": this record belongs before the one it follows\n  " + layout.describe(records, record));
            }
        }
    }
}
