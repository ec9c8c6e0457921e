package headwater.components.departition;

import com.google.auto.service.AutoService;
import headwater.dml.type.Type;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Merger;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;

/** Puts flows one after another. */
@AutoService(Component.class)
public final class Concatenate implements RunnableComponent<Type> {

    private static final Declaration DECLARATION = Declaration.program(
                    "concatenate", "Concatenate", Category.DEPARTITION)
            .summary("Puts several flows one after another, such as a header, a body and a trailer.")
            .help(
                    "The flows follow in the order in which they were connected, and then by partition. The later ones wait, on disk if they must.")
            .ports(
                    Port.input("in", "The flows, in order.").ordered(),
                    Port.output("out", "The records of all the flows.").formatOf("in"))
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Type check(CheckContext context) {
        return context.format("in");
    }

    @Override
    public void plan(Type format, Plan plan) {
        for (Input flow : Input.eachFlow("in", plan.flows("in"))) {
            plan.script().merge(List.of(flow), context -> Merger.of(context.output("out")::pass));
        }
    }
}
