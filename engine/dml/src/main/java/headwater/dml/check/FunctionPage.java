package headwater.dml.check;

import headwater.dml.function.Builtin;
import headwater.dml.function.Builtins;
import headwater.dml.type.AggregateKind;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * What the manual and {@code gde help} say of a built-in, taken from its declaration.
 *
 * @param example an expression, {@link #GIVES}, and its value
 */
public record FunctionPage(String name, String group, List<String> signatures, String description, String example) {
    public static final String GIVES = " => ";
    public static final String AGGREGATES = "Aggregates";
    public static final String LOOKUPS = "Lookups";
    public static final String TRANSFORMER = "Transformer";

    /** By name. */
    public static Map<String, FunctionPage> all() {
        Map<String, FunctionPage> pages = new TreeMap<>();
        for (String name : Builtins.names()) {
            pages.put(name, ofMethods(name));
        }
        for (SpecialForm form : SpecialForm.values()) {
            add(pages, form.functionName, "Special forms", form.parameters, form.description, form.example);
        }
        for (LookupForm form : LookupForm.values()) {
            add(pages, form.functionName, LOOKUPS, form.parameters, form.description, form.example);
        }
        for (StageForm form : StageForm.values()) {
            add(pages, form.functionName, TRANSFORMER, form.parameters, form.description, form.example);
        }
        for (AggregateKind kind : AggregateKind.values()) {
            String parameters = kind == AggregateKind.PREVIOUS ? "value" : "value [, condition]";
            add(pages, kind.name().toLowerCase(Locale.ROOT), AGGREGATES, parameters, kind.description, kind.example);
        }
        return pages;
    }

    public String expression() {
        return example.substring(0, example.indexOf(GIVES));
    }

    /** As a literal, or {@code ERROR}. */
    public String value() {
        return example.substring(example.indexOf(GIVES) + GIVES.length());
    }

    private static void add(
            Map<String, FunctionPage> pages,
            String name,
            String group,
            String parameters,
            String description,
            String example) {
        pages.put(name, new FunctionPage(name, group, List.of(name + "(" + parameters + ")"), description, example));
    }

    private static FunctionPage ofMethods(String name) {
        List<Method> overloads = Builtins.overloads(name);
        List<String> signatures = overloads.stream()
                .map(method -> signature(name, method))
                .distinct()
                .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        String group = overloads.get(0).getDeclaringClass().getSimpleName().replace("Functions", " functions");
        Builtin declaration = Builtins.declaration(name);
        return new FunctionPage(name, group, signatures, declaration.value(), declaration.example());
    }

    private static String signature(String name, Method method) {
        StringJoiner arguments = new StringJoiner(", ", name + "(", ")");
        Builtins.written(method).forEach(parameter -> arguments.add(Builtins.snakeCase(parameter.getName())));
        return arguments.toString();
    }
}
