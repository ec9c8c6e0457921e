package headwater.cli.tools;

import headwater.cli.command.Command;
import headwater.cli.command.Console;
import headwater.cli.command.Status;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.value.DmlException;
import headwater.graph.file.TextFiles;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import java.io.BufferedReader;
import java.io.IOException;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Evaluates DML expressions, with the parameters and settings of the current folder's sandbox. */
public final class EvalCommand implements Command {
    @Override
    public String name() {
        return "eval";
    }

    @Override
    public String operands() {
        return "[EXPR]...";
    }

    @Override
    public String summary() {
        return "Prints the value of each DML expression; with none, reads one a line.";
    }

    @Override
    public Options options() {
        return new Options();
    }

    @Override
    public Status run(CommandLine line, Console console) {
        Scope scope = console.scopeAround(console.folder());
        if (line.getArgList().isEmpty()) {
            return evaluateLines(scope, console);
        }
        for (String expression : line.getArgList()) {
            Answer answer = evaluate(scope, expression, console);
            if (answer.status() != Status.OK) {
                console.err().println("gde eval: " + answer.text());
                return answer.status();
            }
            console.out().println(answer.text());
        }
        return Status.OK;
    }

    /** Gives exactly one line for each line read, so that answers can be matched with their questions. */
    private static Status evaluateLines(Scope scope, Console console) {
        Status status = Status.OK;
        BufferedReader lines = console.lines();
        try {
            for (String line = lines.readLine(); line != null && !console.out().checkError(); line = lines.readLine()) {
                Answer answer = line.isBlank() ? new Answer(Status.OK, "") : evaluate(scope, line, console);
                if (answer.status() == Status.OK) {
                    console.out().println(answer.text());
                } else {
                    console.out()
                            .println("ERROR: "
                                    + answer.text().replace("\n", "\\n").replace("\r", "\\r"));
                    status = Status.FAILED;
                }
            }
        } catch (IOException failure) {
            console.err().println("gde eval: standard input cannot be read: " + TextFiles.reason(failure));
            return Status.FAILED;
        }
        return status;
    }

    private static Answer evaluate(Scope scope, String expression, Console console) {
        try {
            return new Answer(
                    Status.OK,
                    scope.dml().evaluate(scope.expand(Source.of(expression))).literal());
        } catch (InvalidDmlException invalid) {
            return new Answer(Status.REFUSED, invalid.diagnostics().get(0).toString());
        } catch (ParameterException failure) {
            return new Answer(Status.REFUSED, new Diagnostic(failure.place(), failure.reason()).toString());
        } catch (DmlException failure) {
            return new Answer(Status.FAILED, failure.getMessage());
        } finally {
            scope.takeWarnings().forEach(warning -> console.err().println("gde eval: warning: " + warning));
        }
    }

    /** A value as a DML literal, or why there is none. */
    private record Answer(Status status, String text) {}
}
