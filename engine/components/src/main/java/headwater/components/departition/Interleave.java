package headwater.components.departition;

import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;

/** Combines flows by taking from each in turn. */
public final class Interleave implements Component<Interleave.Settings> {
    private static final Parameter BLOCKSIZE =
            Parameter.integer("blocksize", 1, 1, Integer.MAX_VALUE, "How many records to take from a flow at each turn.");
    private static final Declaration DECLARATION = Declaration.program("interleave", "Interleave", Category.DEPARTITION)
            .summary("Combines several flows by taking records from each in turn.")
            .help("The flows take turns in the order in which they were connected. One that has ended is passed over.")
            .ports(
                    Port.input("in", "The flows to take from.").ordered(),
                    Port.output("out", "The records of all the flows.").formatOf("in"))
            .parameters(BLOCKSIZE)
            .showing(BLOCKSIZE)
            .build();

    public record Settings(int blocksize) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings((int) context.get(BLOCKSIZE).integer());
    }
}
