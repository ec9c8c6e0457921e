package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.streams.Inflating;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Turns gzip back into a flow. */
@AutoService(Component.class)
public final class Uncompress implements RunnableComponent<Type> {
    private static final Declaration DECLARATION = Declaration.program(
                    "uncompress", "Uncompress", Category.MISCELLANEOUS)
            .summary("Turns gzip data back into records.")
            .help("""
                    Records start to leave once all the input has arrived. Data that is corrupt or cut short fails \
                    the job. To read a compressed file it is enough that its name ends with .gz.""")
            .ports(
                    Port.input("in", "The gzip data, a byte to a record.").format(Compress.BYTE_FORMAT),
                    Port.output("out", "The records that were compressed."))
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        context.derivation().has(Derivation.Trait.REREADS);
        return context.format("out");
    }

    @Override
    public void plan(Type format, Plan plan) {
        Inflating.write(plan);
    }
}
