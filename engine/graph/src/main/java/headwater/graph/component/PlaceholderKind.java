package headwater.graph.component;

import headwater.graph.model.GraphComponent;
import headwater.graph.model.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The kind of a box that holds the place of an imported component for which there is no counterpart. It never runs. */
public record PlaceholderKind(Declaration declaration) implements Component<Declaration> {

    public static final String TYPE = "placeholder";

    public static final Parameter STANDS_FOR =
            Parameter.command("stands-for", "What the component was.").byDefault("another tool's component");
    public static final Parameter INPUTS =
            Parameter.command("input-ports", "The names of its input ports, with blanks between them.");
    public static final Parameter OUTPUTS =
            Parameter.command("output-ports", "The names of its output ports, with blanks between them.");

    private static final List<String> SIDE_PORTS = List.of("reject", "error", "log", "unused");

    /** It has the ports that the box lists, and whatever parameters the box gives, which are taken as written. */
    public static PlaceholderKind of(GraphComponent box) {
        Declaration.Builder builder = Declaration.program(TYPE, "Placeholder", Category.MISCELLANEOUS)
                .summary("Holds the place of an imported component that has no counterpart here.")
                .help("The graph cannot run until other components take over its flows.")
                .parameters(STANDS_FOR, INPUTS, OUTPUTS)
                .showing(STANDS_FOR);
        for (String name : names(box, INPUTS)) {
            builder.ports(Port.input(name, "").several().optional());
        }
        for (String name : names(box, OUTPUTS)) {
            Port port = Port.output(name, "").several();
            builder.ports(SIDE_PORTS.stream().anyMatch(name::startsWith) ? port.optional() : port);
        }
        Set<String> kept = new LinkedHashSet<>(box.parameters().keySet());
        kept.removeAll(new Shape(builder.build(), 1).parameters().keySet());
        for (String name : kept) {
            builder.parameters(Parameter.command(name, "As the original had it."));
        }
        return new PlaceholderKind(builder.build());
    }

    @Override
    public Declaration check(CheckContext context) {
        Setting original = context.get(STANDS_FOR);
        throw original.invalid("this is a placeholder for " + original.text()
                + ", which Headwater does not have; give its flows to components that do its work, and delete it");
    }

    private static Set<String> names(GraphComponent box, Parameter list) {
        String text =
                box.parameters().getOrDefault(list.name(), Value.of("")).text().strip();
        return text.isEmpty() ? Set.of() : new LinkedHashSet<>(List.of(text.split("\\s+")));
    }
}
