package headwater.cli.versions;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.SandboxOption;
import headwater.cli.command.Status;
import headwater.dml.text.Suggestions;
import headwater.graph.file.TextFiles;
import headwater.project.versions.Declined;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Works on a sandbox's git repository. */
public final class RepoCommand implements Command {
    static final Option MESSAGE = Option.builder("m")
            .hasArg()
            .argName("TEXT")
            .desc("with checkin, rm and tag: says why")
            .get();
    static final Option VERSION = Command.option(
            "version", "REVISION", "with checkout, ls, cat, restore and tag: a version or tag, in place of the latest");
    static final Option SET_ASIDE =
            Command.flag("set-aside", "with restore: first copies work that is not checked in to .gde/set-aside/");

    @Override
    public String name() {
        return "repo";
    }

    @Override
    public String operands() {
        return "ACTION [PATH]...";
    }

    @Override
    public String summary() {
        return "Keeps a sandbox's versions in git: checkin, checkout, status, versions, ls, cat, restore, rm, tag, push, pull.";
    }

    @Override
    public Options options() {
        return new Options()
                .addOption(MESSAGE)
                .addOption(VERSION)
                .addOption(SET_ASIDE)
                .addOption(SandboxOption.OPTION);
    }

    @Override
    public Status run(CommandLine line, Console console) {
        List<String> given = line.getArgList();
        List<String> words =
                Stream.of(RepoAction.values()).map(RepoAction::word).toList();
        if (given.isEmpty() || !words.contains(given.get(0))) {
            throw misuse("expected one of " + String.join(", ", words)
                    + (given.isEmpty() ? "" : Suggestions.hint(given.get(0), words)));
        }
        RepoAction action = RepoAction.valueOf(given.get(0).toUpperCase(Locale.ROOT));
        List<String> operands = given.subList(1, given.size());
        if (operands.size() < action.fewest || operands.size() > action.most) {
            throw misuse("expected gde repo " + action.word() + " " + action.operands);
        }
        for (Option option : line.getOptions()) {
            if (!option.equals(SandboxOption.OPTION) && !action.operands.contains(Command.spelling(option))) {
                throw misuse(action.word() + " does not take " + Command.spelling(option));
            }
        }
        if (action == RepoAction.CHECKIN
                && Objects.toString(Command.value(line, MESSAGE), "").isBlank()) {
            throw misuse("checkin needs -m and a few words on why");
        }
        try {
            new RepoSession(line, operands, console).perform(action);
            return Status.OK;
        } catch (IOException failure) {
            String advice = failure instanceof Declined.Uncommitted
                    ? "; check it in first" + (action == RepoAction.RESTORE ? ", or add --set-aside" : "")
                    : "";
            console.err().println("gde repo " + action.word() + ": " + TextFiles.reason(failure) + advice);
            return failure instanceof Declined ? Status.REFUSED : Status.FAILED;
        }
    }
}
