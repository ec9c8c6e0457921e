package headwater.components.miscellaneous;

import com.google.auto.service.AutoService;
import headwater.components.streams.Deflating;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;

/** Turns a flow into gzip. */
@AutoService(Component.class)
public final class Compress implements RunnableComponent<Integer> {
    static final String BYTE_FORMAT = "void(1)";

    private static final Parameter COMPRESSION =
            Parameter.integer("compression", 6, 0, 9, "From 1, the quickest, to 9, the smallest; 0 only stores.");
    private static final Declaration DECLARATION = Declaration.program("compress", "Compress", Category.MISCELLANEOUS)
            .summary("Compresses the bytes of a flow with gzip.")
            .help("""
                    Uncompress, or the gzip program, gives the bytes back. To write a compressed file it is enough to \
                    end its name with .gz.""")
            .ports(
                    Port.input("in", "The records to compress."),
                    Port.output("out", "The gzip data, a byte to a record.").format(BYTE_FORMAT))
            .parameters(COMPRESSION)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Integer check(CheckContext context) {
        return (int) context.get(COMPRESSION).integer();
    }

    @Override
    public void plan(Integer level, Plan plan) {
        plan.script().merge(List.of(Input.of("in")), context -> new Deflating(level, plan, context));
    }
}
