package headwater.cli.tools;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Page;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.components.Library;
import headwater.dml.text.Suggestions;
import headwater.graph.component.Catalog;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.SubgraphKind;
import headwater.graph.model.Subgraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Explains commands, components and functions, from their declarations. */
public final class HelpCommand implements Command {
    private static final String OPEN = "Opens a sandbox or graph in the workbench; gde alone opens the tour.";

    private final Map<String, Command> commands;

    /** Takes the live table of commands, of which it is one. */
    public HelpCommand(Map<String, Command> commands) {
        this.commands = commands;
    }

    @Override
    public String name() {
        return "help";
    }

    @Override
    public String operands() {
        return "[TOPIC]";
    }

    @Override
    public String summary() {
        return "Explains a command, a component or a function; the topic functions lists those.";
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Page page = new Page(console.out());
        Catalog catalog = Library.catalog();
        // A title serves too: Input File.
        String asked = String.join("-", line.getArgList()).replace(' ', '-');
        String topic = asked.toLowerCase(Locale.ROOT);
        Command command = commands.get(topic);
        Optional<Component<?>> component =
                topic.equals(Subgraph.TYPE) ? Optional.of(SubgraphKind.EMPTY) : catalog.find(topic);
        if (topic.isEmpty()) {
            overview(page, catalog);
        } else if (topic.equals("open")) {
            page.paragraphs("usage: gde open PATH").paragraphs(OPEN);
        } else if (command != null) {
            explain(page, command);
        } else if (component.isPresent()) {
            explain(page, component.get().declaration());
        } else if (topic.equals("functions")) {
            page.lines(List.copyOf(FunctionHelp.names()));
        } else if (FunctionHelp.names().contains(asked)) {
            FunctionHelp.explain(page, asked);
        } else {
            List<String> topics = new ArrayList<>(commands.keySet());
            topics.addAll(catalog.types());
            topics.addAll(FunctionHelp.names());
            List<String> holding =
                    topics.stream().filter(name -> name.contains(topic)).toList();
            throw new Refusal("gde help: nothing is named '" + topic + "'"
                    + (holding.isEmpty() ? Suggestions.hint(topic, topics) : "; see " + String.join(", ", holding)));
        }
        return Status.OK;
    }

    private void overview(Page page, Catalog catalog) {
        Map<String, String> commandRows = new LinkedHashMap<>();
        commandRows.put("gde open PATH", OPEN);
        commands.forEach(
                (name, command) -> commandRows.put("gde " + name + " " + command.operands(), command.summary()));
        commandRows.put("gde --version", "Prints the version.");
        Map<String, String> componentRows = new LinkedHashMap<>();
        catalog.declarations().forEach(declaration -> componentRows.put(declaration.type(), declaration.summary()));
        page.paragraphs("Headwater draws and runs ETL graphs.")
                .table("Commands", commandRows)
                .table("Components", componentRows)
                .paragraphs("Exit status: 0 for success, 1 if the run failed, 2 if the usage, graph or DML was wrong.");
    }

    private static void explain(Page page, Command command) {
        page.paragraphs("usage: " + command.usage())
                .paragraphs(command.summary())
                .options(command);
    }

    private static void explain(Page page, Declaration declaration) {
        Map<String, String> ports = new LinkedHashMap<>();
        for (Port port : declaration.ports()) {
            ports.put(port.name() + (port.isNumbered() ? "N" : ""), describe(port));
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Parameter parameter : declaration.parameters()) {
            parameters.put(parameter.name() + (parameter.isNumbered() ? "N" : ""), describe(parameter));
        }
        page.paragraphs(declaration.title() + " (" + declaration.type() + "): " + declaration.summary())
                .paragraphs(declaration.help())
                .table("Ports", ports)
                .table("Parameters", parameters);
    }

    private static String describe(Port port) {
        String flows = switch (port.flows()) {
            case NONE -> ", for its format only";
            case ONE -> "";
            case SEVERAL -> ", any number of flows";
            case ORDERED -> ", any number of flows in order";
        };
        return port.help() + " (" + (port.isOptional() ? "optional " : "") + (port.isInput() ? "input" : "output")
                + flows + ")";
    }

    private static String describe(Parameter parameter) {
        StringJoiner notes = new StringJoiner("; ", " (", ")").setEmptyValue("");
        if (parameter.kind() instanceof Kind.Choice choice) {
            notes.add(String.join(", ", choice.values()));
        }
        if (parameter.isRequired()) {
            notes.add("required");
        }
        if (parameter.defaultValue() != null) {
            notes.add("default " + parameter.defaultValue());
        }
        if (parameter.condition() != null) {
            notes.add("only if " + parameter.condition().parameter() + " is "
                    + parameter.condition().value());
        }
        return parameter.help() + notes;
    }
}
