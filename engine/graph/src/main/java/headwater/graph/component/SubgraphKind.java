package headwater.graph.component;

import headwater.graph.model.GraphParameter;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The kind of one subgraph's box, whose ports and parameters are those that the graph inside declares. */
public record SubgraphKind(Declaration declaration) implements Component<Declaration> {
    /** As far as is known without the graph inside. */
    public static final SubgraphKind EMPTY = of(Map.of(), Map.of());

    /** The kind for a graph with these parameters, and these ports inside under its own names for them. */
    public static SubgraphKind of(Map<String, Port> ports, Map<String, GraphParameter> parameters) {
        Declaration.Builder builder = Declaration.program(Subgraph.TYPE, "Subgraph", Category.MISCELLANEOUS)
                .summary("Holds a graph of its own, embedded or kept in a file that several can share.")
                .help("""
                        The box has the ports that the graph inside names under "ports", and gives values to the \
                        parameters that it declares. Its layout goes to the programs inside that have none.""");
        for (Map.Entry<String, Port> entry : ports.entrySet()) {
            Port inner = entry.getValue();
            builder.ports(new Port(
                    entry.getKey(),
                    inner.direction(),
                    inner.help(),
                    inner.flows(),
                    inner.isOptional(),
                    false,
                    null,
                    null,
                    false));
        }
        for (Map.Entry<String, GraphParameter> entry : parameters.entrySet()) {
            GraphParameter inner = entry.getValue();
            Value fallback = inner.defaultValue();
            String shown = fallback == null || inner.secret() ? null : fallback.text();
            builder.parameters(
                    new Parameter(entry.getKey(), kindOf(inner), inner.description(), shown, false, false, null));
        }
        return new SubgraphKind(builder.build());
    }

    @Override
    public Declaration check(CheckContext context) {
        return declaration;
    }

    private static Kind kindOf(GraphParameter parameter) {
        List<Kind.Option> options = new ArrayList<>();
        for (String choice : parameter.choices()) {
            options.add(new Kind.Option(choice, choice));
        }
        return switch (parameter.type()) {
            case BOOLEAN -> new Kind.Flag();
            case INTEGER -> new Kind.WholeNumber(Long.MIN_VALUE, Long.MAX_VALUE);
            case PATH -> new Kind.Path(true);
            case STRING, CHOICE -> options.isEmpty() ? new Kind.Text() : new Kind.Choice(options);
            case KEY, FORMAT, TRANSFORM, EXPRESSION -> new Kind.Code();
        };
    }
}
