package headwater.cli.files;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Refusal;
import headwater.cli.command.Status;
import headwater.graph.file.TextFiles;
import headwater.project.infer.Inference;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import headwater.project.proposal.Proposal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Prints the format of a delimited file or a COBOL copybook. */
public final class InferCommand implements Command {
    @Override
    public String name() {
        return "infer";
    }

    @Override
    public String operands() {
        return "FILE";
    }

    @Override
    public String summary() {
        return "Prints a record format for a CSV or delimited file, or a COBOL copybook.";
    }

    @Override
    public Options options() {
        Options options = new Options();
        for (Choice choice : Choice.values()) {
            options.addOption(option(choice));
        }
        return options;
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Path file = console.resolve(onlyOperand(line));
        try {
            Choices choices = Choices.NONE;
            for (Choice choice : Choice.values()) {
                String value = Command.value(line, option(choice));
                choices = value == null ? choices : choices.with(choice, value);
            }
            Proposal proposal = Inference.propose(file, choices);
            console.out().print(proposal.format());
            if (proposal.remark() != null) {
                console.err().println(console.show(file) + ": " + proposal.remark());
            }
            return Status.OK;
        } catch (NoProposal problem) {
            throw new Refusal(console.show(file) + ": " + problem.getMessage() + cure(problem));
        } catch (IOException failure) {
            throw new Refusal(console.show(file) + ": cannot be read: " + TextFiles.reason(failure));
        }
    }

    private static Option option(Choice choice) {
        String values = choice.allowed().isEmpty() ? choice.valueName() : String.join("|", choice.allowed());
        return Command.option(choice.label(), values, choice.help());
    }

    private static String forShell(String answer) {
        if (Character.isISOControl(answer.charAt(0))) {
            return String.format(Locale.ROOT, "$'\\x%02X'", (int) answer.charAt(0));
        }
        return answer.matches("[\\w-]+") ? answer : "'" + answer + "'";
    }

    private static String cure(NoProposal problem) {
        Choice question = problem.question();
        if (question == null) {
            return "";
        }
        StringJoiner options = new StringJoiner(" or ", "\nTo settle it, add ", "");
        for (String answer : problem.answers()) {
            options.add("--" + question.label() + " " + forShell(answer));
        }
        return options.toString();
    }
}
