package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.host.Observer;
import headwater.dml.syntax.Definition;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.TypeSyntax;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.NullType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the package's functions, once for each list of types that they are called with. */
final class UserFunctions {
    private static final int MOST_VERSIONS = 1000;
    private static final int MOST_ROUNDS = 8;

    private final Checker checker;
    private final List<Version> versions = new ArrayList<>();
    private final Map<String, List<Version>> byName = new HashMap<>();

    /** A function for certain argument types. While its result type is being worked out, that is a guess. */
    private static final class Version {
        final Procedure procedure;
        final @Nullable Type wanted;
        Type result;
        boolean guessWasUsed;

        Version(Procedure procedure, @Nullable Type wanted) {
            this.procedure = procedure;
            this.wanted = wanted;
            result = wanted == null ? NullType.NULL : wanted;
        }

        boolean matches(List<Term> arguments, @Nullable Type otherWanted) {
            for (int index = 0; index < arguments.size(); index++) {
                if (!Types.same(
                        arguments.get(index).type(),
                        procedure.parameters().get(index).type())) {
                    return false;
                }
            }
            return wanted == otherWanted
                    || (wanted != null
                            && otherWanted != null
                            && wanted.toString().equals(otherWanted.toString()));
        }
    }

    UserFunctions(Checker checker) {
        this.checker = checker;
    }

    static List<String> parameterNames(Definition.Transform function) {
        List<String> names = new ArrayList<>();
        for (Statement.Declaration parameter : function.parameters()) {
            names.add(parameter.name().text());
        }
        return names;
    }

    Term call(Definition.Transform function, Expression.Call call, Scope scope, @Nullable Target target) {
        List<String> names = parameterNames(function);
        CallChecker.requireCount(call, names.size(), names.size());
        List<Term> arguments = new ArrayList<>();
        for (Expression argument : CallChecker.inOrder(call, names)) {
            TypeSyntax declared = function.parameters().get(arguments.size()).type();
            arguments.add(
                    declared == null
                            ? checker.expressions.infer(argument, scope)
                            : checker.expressions.coerce(argument, scope, Target.of(checker.types.resolve(declared))));
        }
        Type wanted = function.result() != null
                ? checker.types.resolve(function.result())
                : target != null && !Types.isScalar(target.type()) ? target.type() : null;
        Version version = version(function, arguments, wanted, call.span());
        checker.report(
                call.span(),
                Observer.Role.FUNCTION,
                version.result,
                function.name().span());
        return new Term.Invoke(version.result, version.procedure, arguments, call.span());
    }

    private Version version(Definition.Transform function, List<Term> arguments, @Nullable Type wanted, Span span) {
        String name = function.name().text();
        byName.putIfAbsent(name, new ArrayList<>());
        List<Version> known = requireNonNull(byName.get(name));
        int open = 0;
        for (Version version : known) {
            if (version.matches(arguments, wanted)) {
                for (int index = 0; index < arguments.size(); index++) {
                    checker.conversions.report(
                            arguments.get(index).type(),
                            version.procedure.parameters().get(index).type());
                }
                version.guessWasUsed = true;
                return version;
            }
            open += version.procedure.isDefined() ? 0 : 1;
        }
        if (known.size() == MOST_VERSIONS || open == MOST_ROUNDS) {
            throw span.invalid(
                    "'" + name + "' is called with ever more types of argument; declare the types of its parameters");
        }
        List<Variable> parameters = new ArrayList<>();
        for (Term argument : arguments) {
            parameters.add(new Variable(
                    function.parameters().get(parameters.size()).name().text(),
                    argument.type(),
                    Variable.Kind.PARAMETER));
        }
        Version version = new Version(new Procedure(name, parameters), wanted);
        int before = versions.size();
        versions.add(version);
        known.add(version);
        try {
            define(function, version);
        } catch (RuntimeException failure) {
            forgetFrom(before);
            throw failure;
        }
        return version;
    }

    /** A recursive function with no declared result is checked again with what it gave, until that settles. */
    private void define(Definition.Transform function, Version version) {
        int before = versions.size();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Scope scope = Scope.empty();
            List<Variable> parameters = version.procedure.parameters();
            for (int index = 0; index < parameters.size(); index++) {
                scope.declare(
                        function.parameters().get(index).name(),
                        parameters.get(index).read());
            }
            report(function, version.wanted, scope);
            version.guessWasUsed = false;
            Term body = new BodyChecker(checker, function.output(), Target.ofKnown(version.wanted))
                    .check(function.body(), scope.inner());
            boolean isSettled = !version.guessWasUsed || Types.same(version.result, body.type());
            version.result = body.type();
            if (isSettled) {
                version.procedure.define(body);
                return;
            }
            forgetFrom(before);
        }
        throw function.name()
                .span()
                .invalid("the result type of '" + function.name().text() + "' cannot be worked out; declare it");
    }

    private void report(Definition.Transform function, @Nullable Type result, Scope scope) {
        Observer observer = checker.observer;
        if (observer != null) {
            Map<String, Type> parameters = new LinkedHashMap<>();
            for (Statement.Declaration parameter : function.parameters()) {
                Word name = parameter.name();
                Type type = requireNonNull(scope.find(name.text(), name.span())).type();
                parameters.put(name.text(), type);
                observer.name(name.span(), Observer.Role.VARIABLE, type, name.span());
            }
            observer.function(function.name().span(), function.output().text(), result, parameters);
        }
    }

    private void forgetFrom(int count) {
        while (versions.size() > count) {
            Version version = versions.remove(versions.size() - 1);
            requireNonNull(byName.get(version.procedure.name())).remove(version);
        }
    }

    /**
     * Checks a function as a component calls it.
     *
     * @param result what its value is wanted as, if that is known
     */
    CheckedEntry entry(
            Definition.Transform function,
            List<Type> arguments,
            @Nullable Type result,
            Checker.Use use,
            Map<String, Term> onError) {
        Word name = function.name();
        if (function.parameters().size() != arguments.size()) {
            throw name.span()
                    .invalid("'" + name.text() + "' must have " + arguments.size()
                            + (arguments.size() == 1 ? " parameter" : " parameters") + " here, not "
                            + function.parameters().size());
        }
        Scope scope = Scope.empty();
        Templates template = use == Checker.Use.TEMPLATE ? new Templates(checker) : null;
        scope.template = template;
        List<Variable> parameters = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        for (Statement.Declaration declared : function.parameters()) {
            Variable parameter =
                    new Variable(declared.name().text(), arguments.get(parameters.size()), Variable.Kind.PARAMETER);
            parameters.add(parameter);
            scope.declare(declared.name(), asDeclared(parameter, declared, steps));
        }
        Type declared = function.result() == null ? result : checker.types.resolve(function.result());
        report(function, declared, scope);
        Span span = name.span();
        Term.Block body = new BodyChecker(checker, new Word(function.output().text(), span), Target.ofKnown(declared))
                .replacingErrors(onError)
                .check(function.body(), scope.inner());
        steps.addAll(body.steps());
        Term.Block whole = new Term.Block(steps, checker.finish(body.result(), result, use, span));
        return template != null
                ? template.split(name, parameters, whole)
                : CheckedEntry.of(new Procedure(name.text(), parameters, whole));
    }

    private Term asDeclared(Variable parameter, Statement.Declaration declared, List<Step> steps) {
        Type type = declared.type() == null ? parameter.type() : checker.types.resolve(declared.type());
        checker.conversions.report(parameter.type(), type);
        if (Types.same(type, parameter.type())) {
            return parameter.read();
        }
        Variable converted = new Variable(parameter.name(), type, Variable.Kind.ALIAS);
        steps.add(new Step.Bind(
                converted,
                checker.conversions.convert(
                        parameter.read(), type, declared.name().span())));
        return converted.read();
    }
}
