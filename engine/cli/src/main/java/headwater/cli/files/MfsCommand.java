package headwater.cli.files;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Status;
import headwater.dml.text.Suggestions;
import headwater.graph.file.TextFiles;
import headwater.graph.json.InvalidFileException;
import headwater.graph.layout.Layout;
import headwater.graph.layout.MultifileDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Makes multifile directories, and lists, prints and removes the multifiles in them. */
public final class MfsCommand implements Command {
    private static final List<String> ACTIONS = List.of("new", "ls", "cat", "rm");
    private static final Option WAYS = Command.option("ways", "N", "with new: makes that many partitions inside DIR");
    private static final Option PARTITION = Option.builder()
            .longOpt("partition")
            .hasArgs()
            .argName("PATH...")
            .desc("with new: the folder of each partition, to spread them over disks")
            .get();

    @Override
    public String name() {
        return "mfs";
    }

    @Override
    public String operands() {
        return "new DIR | ls PATH | cat PATH | rm PATH";
    }

    @Override
    public String summary() {
        return "Makes a multifile directory, or lists, prints or removes multifiles.";
    }

    @Override
    public Options options() {
        return new Options().addOption(WAYS).addOption(PARTITION);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        List<String> given = line.getArgList();
        if (given.size() != 2) {
            throw misuse("expected new, ls, cat or rm, and one path");
        }
        String action = given.get(0);
        if (!ACTIONS.contains(action)) {
            throw misuse("unknown action '" + action + "'" + Suggestions.hint(action, ACTIONS));
        }
        if (line.getOptions().length > 0 && !action.equals("new")) {
            throw misuse(action + " takes no options");
        }
        String name = given.get(1).replaceFirst("^mfile:", "");
        Path path = console.resolve(name);
        try {
            switch (action) {
                case "new" -> create(path, name, line, console);
                case "ls" -> Multifile.at(path).list(console.out());
                case "cat" -> Multifile.at(path).print(console.out());
                default -> Multifile.at(path).remove();
            }
            return Status.OK;
        } catch (IOException failure) {
            console.err().println("gde mfs " + action + ": " + name + ": " + TextFiles.reason(failure));
        } catch (InvalidFileException invalid) {
            console.err().println(invalid.getMessage());
        }
        return Status.FAILED;
    }

    private void create(Path folder, String name, CommandLine line, Console console) throws IOException {
        String ways = Command.value(line, WAYS);
        if ((ways != null) == line.hasOption(PARTITION)) {
            throw misuse("new needs either --ways or --partition");
        }
        MultifileDirectory made;
        if (ways == null) {
            List<Path> partitions = new ArrayList<>();
            for (String partition : line.getOptionValues(PARTITION)) {
                // One that was typed as relative stays so, and can move with its sandbox.
                Path typed = Path.of(partition);
                partitions.add(
                        typed.isAbsolute()
                                ? typed
                                : Path.of("").toAbsolutePath().relativize(console.resolve(partition)));
            }
            made = MultifileDirectory.create(folder, partitions);
        } else {
            String objection = ways.matches("[0-9]{1,9}")
                    ? Layout.objection(Integer.parseInt(ways))
                    : "expected a number, not " + ways;
            if (objection != null) {
                throw misuse("--ways: " + objection);
            }
            made = MultifileDirectory.create(folder, Integer.parseInt(ways));
        }
        console.err().println("Made the multifile directory " + name + ", which is " + made.layout() + ".");
    }
}
