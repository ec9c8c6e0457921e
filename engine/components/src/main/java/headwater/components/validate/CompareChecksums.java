package headwater.components.validate;

import com.google.auto.service.AutoService;
import headwater.components.shared.RecordProcessor;
import headwater.components.shared.Rejector;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.type.Type;
import headwater.dml.value.RecordRegister;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Sees that two flows held the same records. */
@AutoService(Component.class)
public final class CompareChecksums implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program(
                    "compare-checksums", "Compare Checksums", Category.VALIDATE)
            .summary("Fails the job if two sets of checksums differ.")
            .help("""
                    The records of Compute Checksum on each side are added up first, so the two sides may be ordered \
                    and partitioned differently.""")
            .ports(
                    Port.input("in0", "One side's checksums.").several().format(Checksum.FORMAT),
                    Port.input("in1", "The other side's.").several().format(Checksum.FORMAT))
            .serial()
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        return context.format("in0");
    }

    @Override
    public void plan(Type format, Plan plan) {
        Checksum one = addUp("in0", plan);
        Checksum other = addUp("in1", plan);
        plan.script().then(context -> {
            if (!one.matches(other)) {
                throw new JobFailure("the checksums differ\n  in0: " + one + "\n  in1: " + other);
            }
        });
    }

    private static Checksum addUp(String port, Plan plan) {
        Checksum total = new Checksum();
        RecordRegister checksum = (RecordRegister) plan.layout(port).newRegister();
        plan.script().inOrder(port, context -> new RecordProcessor(Rejector.failing(plan, context, port)) {
            @Override
            protected void process(RecordBuffer records, int record, long number) {
                checksum.view(records, record);
                total.add(checksum);
            }
        });
        return total;
    }
}
