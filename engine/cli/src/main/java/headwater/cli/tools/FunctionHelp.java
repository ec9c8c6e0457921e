package headwater.cli.tools;

import headwater.dml.check.Checker;
import headwater.dml.function.Builtins;
import headwater.dml.function.Context;
import headwater.dml.function.Regex;
import headwater.dml.type.Type;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Explains DML's built-in functions, from the methods that implement them. */
final class FunctionHelp {
    /** The compiler supplies parameters of these types; the user writes no argument for them. */
    private static final Set<Class<?>> SUPPLIED = Set.of(Context.class, Regex.class, Type.class);

    private FunctionHelp() {}

    static Set<String> names() {
        return Checker.builtinNames();
    }

    static void explain(Page page, String name) {
        List<Method> overloads = Builtins.overloads(name);
        if (overloads.isEmpty()) {
            page.paragraphs(name + " is an aggregate or a special form of the language; see docs/dml.md.");
            return;
        }
        page.lines(overloads.stream()
                        .map(method -> signature(name, method))
                        .distinct()
                        .toList())
                .paragraphs(Builtins.declaration(name).value());
    }

    private static String signature(String name, Method method) {
        StringJoiner arguments = new StringJoiner(", ", name + "(", ")");
        for (Parameter parameter : method.getParameters()) {
            if (!SUPPLIED.contains(parameter.getType()) && !parameter.getName().equals("result")) {
                arguments.add(Builtins.snakeCase(parameter.getName()) + (parameter.isVarArgs() ? "..." : ""));
            }
        }
        return arguments.toString();
    }
}
