package headwater.cli.databases;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.GraphOptions;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.dml.text.Place;
import headwater.dml.text.Suggestions;
import headwater.graph.database.Database;
import headwater.graph.parameters.Databases;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.project.tables.Explorer;
import headwater.runtime.failure.JobFailure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Tries a connection, lists its tables, or prints a table's record format. */
public final class DbCommand implements Command {
    private static final Map<String, Integer> OPERANDS = Map.of("test", 2, "tables", 2, "dml", 3);

    @Override
    public String name() {
        return "db";
    }

    @Override
    public String operands() {
        return "test|tables|dml FILE.dbc [TABLE]";
    }

    @Override
    public String summary() {
        return "Tries a connection, lists its tables, or prints a table's record format.";
    }

    @Override
    public Options options() {
        return GraphOptions.parameterOptions();
    }

    @Override
    public Status run(CommandLine line, Console console) {
        List<String> words = line.getArgList();
        String action = words.isEmpty() ? "" : words.get(0);
        Integer wanted = OPERANDS.get(action);
        if (wanted == null) {
            throw misuse("expected test, tables or dml" + Suggestions.hint(action, OPERANDS.keySet()));
        }
        if (words.size() != wanted && !(action.equals("test") && words.size() == 3)) {
            throw misuse(action + " needs a .dbc file" + (action.equals("dml") ? " and a table" : ""));
        }
        try (Explorer explorer = new Explorer(read(console.resolve(words.get(1)), line, console))) {
            switch (action) {
                case "dml" -> console.out().print(explorer.format(words.get(2)));
                case "tables" -> explorer.tables().forEach(console.out()::println);
                default -> {
                    if (words.size() == 3) {
                        explorer.format(words.get(2));
                    }
                    console.out().println(explorer.test());
                }
            }
            return Status.OK;
        } catch (JobFailure failure) {
            console.err().println("gde db: " + failure.cause().reason());
            return Status.FAILED;
        }
    }

    private Database read(Path file, CommandLine line, Console console) {
        Scope scope = console.scopeAround(file, GraphOptions.arguments(this, line, console));
        try {
            return Databases.read(scope, file);
        } catch (ParameterException invalid) {
            Place place = invalid.place();
            String where = place == null ? "gde db" : console.show(file) + ":" + place.line() + ":" + place.column();
            throw new Refusal(scope.masker().mask(where + ": " + invalid.reason()));
        }
    }
}
