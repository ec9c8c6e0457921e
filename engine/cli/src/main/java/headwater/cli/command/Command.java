package headwater.cli.command;

import headwater.graph.component.Kind;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** One word of the command line. Its help is derived from what it declares here. */
public interface Command {

    String name();

    /** What follows the name in a usage line. */
    String operands();

    /** One line. */
    String summary();

    Options options();

    /** Throws {@link Refusal} if it cannot start. */
    Status run(CommandLine line, Console console);

    default String usage() {
        return "gde " + name() + " " + operands() + (options().getOptions().isEmpty() ? "" : " [OPTION]...");
    }

    default Refusal misuse(String reason) {
        return new Refusal("gde " + name() + ": " + reason + "\nusage: " + usage() + " (see gde help " + name() + ")");
    }

    default String onlyOperand(CommandLine line) {
        List<String> given = line.getArgList();
        if (given.size() > 1
                && options().hasOption("p")
                && given.get(given.size() - 1).contains("=")) {
            throw misuse("put -p before each NAME=VALUE");
        }
        if (given.size() != 1) {
            throw misuse(
                    "expected one " + operands() + (given.isEmpty() ? "" : ", not " + String.join(" and ", given)));
        }
        return given.get(0);
    }

    /** An option's value as a number from 1. */
    default long count(CommandLine line, Option option, long most, long byDefault) {
        String given = value(line, option);
        String objection = given == null ? null : new Kind.WholeNumber(1, most).objection(given);
        if (objection != null) {
            throw misuse(spelling(option) + ": " + objection);
        }
        return given == null ? byDefault : Long.parseLong(given.strip());
    }

    /** The value of an option; where it is given twice, the later one. */
    static @Nullable String value(CommandLine line, Option option) {
        String[] values = line.getOptionValues(option);
        return values == null ? null : values[values.length - 1];
    }

    static Option option(String longName, String valueName, String description) {
        return Option.builder()
                .longOpt(longName)
                .hasArg()
                .argName(valueName)
                .desc(description)
                .get();
    }

    static Option flag(String longName, String description) {
        return Option.builder().longOpt(longName).desc(description).get();
    }

    static String spelling(Option option) {
        return option.hasLongOpt() ? "--" + option.getLongOpt() : "-" + option.getOpt();
    }
}
