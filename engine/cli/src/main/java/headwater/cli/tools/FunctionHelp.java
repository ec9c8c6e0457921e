package headwater.cli.tools;

import static java.util.Objects.requireNonNull;

import headwater.cli.command.Page;
import headwater.dml.check.Checker;
import headwater.dml.check.FunctionPage;
import java.util.List;
import java.util.Set;

/** Explains DML's built-in functions, from their declarations. */
final class FunctionHelp {
    private FunctionHelp() {}

    static Set<String> names() {
        return Checker.builtinNames();
    }

    static void explain(Page page, String name) {
        FunctionPage function = requireNonNull(FunctionPage.all().get(name));
        page.lines(function.signatures())
                .paragraphs(function.description())
                .lines(List.of("Example: " + function.example()));
    }
}
