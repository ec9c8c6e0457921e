package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.function.Builtins;
import headwater.dml.syntax.Definition;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Word;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Suggestions;
import headwater.dml.type.AggregateKind;
import headwater.dml.typed.Term;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what a call means: the package's function, else an aggregate, a special form or a built-in. */
final class CallChecker {
    private static final List<String> NOT_YET = List.of(
            "bv_",
            "make_transform",
            "make_arg",
            "make_rule",
            "make_local",
            "add_rule",
            "add_local",
            "package_info",
            "pset_info");

    private final Checker checker;

    CallChecker(Checker checker) {
        this.checker = checker;
    }

    Term check(Expression.Call call, Scope scope, @Nullable Target target) {
        String name = call.name();
        Definition.Transform function = checker.definitions.function(name);
        if (function != null) {
            return checker.functions.call(function, call, scope, target);
        }
        AggregateKind aggregate = Templates.kind(name);
        if (aggregate != null) {
            if (scope.template == null) {
                throw call.span()
                        .invalid(
                                "'" + name
                                        + "' is an aggregate, which can stand only in the function of a Rollup or Scan that has no temporary_type, and inside at most one other");
            }
            return scope.template.aggregate(aggregate, call, scope);
        }
        SpecialForm form = SpecialForm.named(name);
        if (form != null) {
            return new SpecialForms(checker, call, scope, target).check(form);
        }
        LookupForm lookup = LookupForm.named(name);
        if (lookup != null) {
            return LookupCall.check(lookup, checker, call, scope);
        }
        StageForm stage = StageForm.named(name);
        if (stage != null) {
            return StageCall.check(stage, checker, call, scope);
        }
        List<Method> overloads = Builtins.overloads(name);
        if (overloads.isEmpty()) {
            throw unknown(call);
        }
        return new BuiltinCall(checker, call, scope).check(overloads);
    }

    private InvalidDmlException unknown(Expression.Call call) {
        String name = call.name();
        List<String> known = new ArrayList<>(checker.definitions.functionNames());
        known.addAll(Checker.builtinNames());
        String hint = Suggestions.hint(name, known);
        for (String prefix : NOT_YET) {
            if (name.startsWith(prefix) && (hint.isEmpty() || name.equals(prefix))) {
                return call.span()
                        .invalid("there is no function '" + name + "', or it is a built-in that is not supported yet");
            }
        }
        return call.span().invalid("there is no function '" + name + "'" + hint);
    }

    /** The arguments of a function that takes none by name. */
    static List<Expression> positional(Expression.Call call, int fewest, int most) {
        requireCount(call, fewest, most);
        List<Expression> values = new ArrayList<>();
        for (Expression.Argument argument : call.arguments()) {
            if (argument.name() != null) {
                throw argument.name().span().invalid("'" + call.name() + "' takes no arguments by name");
            }
            values.add(argument.value());
        }
        return values;
    }

    static void requireCount(Expression.Call call, int fewest, int most) {
        int count = call.arguments().size();
        if (count < fewest || count > most) {
            String range = fewest == most
                    ? "" + fewest
                    : most == Integer.MAX_VALUE ? "at least " + fewest : fewest + " to " + most;
            throw call.span()
                    .invalid("'" + call.name() + "' takes " + range
                            + (range.endsWith(" 1") || range.equals("1") ? " argument" : " arguments") + ", not "
                            + count);
        }
    }

    /** The arguments in the order of the parameters, of which there are as many. */
    static List<Expression> inOrder(Expression.Call call, List<String> parameters) {
        List<Expression> values = new ArrayList<>();
        Map<Integer, Expression> placed = new HashMap<>();
        for (Expression.Argument argument : call.arguments()) {
            Word name = argument.name();
            int index = name == null ? placed.size() : parameters.indexOf(name.text());
            if (name != null && index < 0) {
                throw name.span()
                        .invalid("'" + call.name() + "' has no parameter '" + name.text() + "' here; it has "
                                + String.join(", ", parameters));
            }
            if (placed.put(index, argument.value()) != null) {
                throw argument.value().span().invalid("parameter '" + parameters.get(index) + "' is given twice");
            }
        }
        for (int index = 0; index < parameters.size(); index++) {
            values.add(requireNonNull(placed.get(index)));
        }
        return values;
    }
}
