package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.codec.Codec;
import headwater.dml.host.Observer;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.Word;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the statements of one function or block expression, and gives the value that its rules make. */
final class BodyChecker {
    private final Checker checker;
    private final Rules rules;
    private final List<String> labels = new ArrayList<>();

    /** Without a target, the output's type is worked out from the rules. */
    BodyChecker(Checker checker, Word output, @Nullable Target target) {
        this.checker = checker;
        rules = new Rules(checker, output, target);
    }

    /** @param onError by the path of an output field, what replaces an error in its rules */
    BodyChecker replacingErrors(Map<String, Term> onError) {
        rules.replaceErrors(onError);
        return this;
    }

    /** Statements run in order, and then the rules that stand at the top level. */
    Term.Block check(List<Statement> statements, Scope scope) {
        int known = checker.mistakes.count();
        List<Step> steps = new ArrayList<>();
        for (Statement statement : statements) {
            if (statement instanceof Statement.Rule rule) {
                rules.postpone(rule);
            } else {
                steps.addAll(statement(statement, scope));
            }
        }
        Term result = rules.result(scope, known);
        steps.addAll(0, rules.prologue());
        return new Term.Block(steps, result);
    }

    private List<Step> nested(Statement statement, Scope scope) {
        return statement(statement, scope.inner());
    }

    private List<Step> statement(Statement statement, Scope scope) {
        if (statement instanceof Statement.Broken broken) {
            checker.mistakes.passOver();
            declareDespiteMistake(broken.declared(), scope);
            return List.of();
        }
        try {
            return wholeStatement(statement, scope);
        } catch (InvalidDmlException | Mistakes.Consequence failure) {
            checker.mistakes.passOver(failure);
            declareDespiteMistake(statement instanceof Statement.Declaration declaration ? declaration : null, scope);
            return List.of();
        }
    }

    /** The statements that use the variable are not to blame. */
    private void declareDespiteMistake(Statement.@Nullable Declaration declaration, Scope scope) {
        if (declaration == null || scope.declares(declaration.name().text())) {
            return;
        }
        try {
            if (declaration.type() != null) {
                declare(checker, declaration.name(), checker.types.resolve(declaration.type()), scope);
                return;
            }
        } catch (InvalidDmlException mistake) {
            checker.mistakes.passOver(mistake);
        }
        scope.declare(declaration.name(), Mistakes.UNKNOWN);
    }

    private List<Step> wholeStatement(Statement statement, Scope scope) {
        if (statement instanceof Statement.Declaration declaration) {
            Term value = initialValue(checker, declaration, scope);
            Variable variable = declare(checker, declaration.name(), value.type(), scope)
                    .declaredWithType(declaration.type() != null);
            return List.of(new Step.Assign(variable, value));
        }
        if (statement instanceof Statement.Assignment assignment) {
            return List.of(assignment(assignment, scope));
        }
        if (statement instanceof Statement.Rule rule) {
            return rules.evaluateHere(rule, scope);
        }
        if (statement instanceof Statement.If choice) {
            Term condition = checker.expressions.condition(choice.condition(), scope);
            List<Step> then = nested(choice.then(), scope);
            return List.of(new Step.Branch(
                    condition, then, choice.otherwise() == null ? List.of() : otherwise(choice.otherwise(), scope)));
        }
        if (statement instanceof Statement.Group group) {
            return group(group, scope.inner());
        }
        if (statement instanceof Statement.Effect effect) {
            return List.of(new Step.Evaluate(checker.expressions.infer(effect.call(), scope)));
        }
        if (statement instanceof Statement.While loop) {
            return List.of(new Step.Repeat(
                    checker.expressions.condition(loop.condition(), scope),
                    nested(loop.body(), scope),
                    loop.condition().span()));
        }
        if (statement instanceof Statement.For loop) {
            return new Loops(checker).check(loop.loop(), scope, inner -> nested(loop.body(), inner));
        }
        return statement instanceof Statement.Cases cases
                ? cases(cases, scope)
                : List.of(exit(((Statement.Exit) statement).label()));
    }

    /** A long chain of {@code else if} must not become as long a chain of scopes. */
    private List<Step> otherwise(Statement statement, Scope scope) {
        return statement instanceof Statement.If ? statement(statement, scope) : nested(statement, scope);
    }

    static Variable declare(Checker checker, Word name, Type type, Scope scope) {
        checker.report(name.span(), Observer.Role.VARIABLE, type, name.span());
        Variable variable = new Variable(name.text(), type, Variable.Kind.LOCAL);
        scope.declare(name, variable.read());
        return variable;
    }

    /** The first value of a variable or constant, in the type that it will have. */
    static Term initialValue(Checker checker, Statement.Declaration declaration, Scope scope) {
        Word name = declaration.name();
        Expression value = declaration.value();
        if (declaration.type() != null) {
            Type type = checker.types.resolve(declaration.type());
            return value == null
                    ? SpecialForms.allocate(type, Codec.Fill.DEFAULTS, name.span())
                    : checker.expressions.coerce(value, scope, Target.of(type));
        }
        if (value == null
                || value instanceof Expression.NullLiteral
                || (value instanceof Expression.VectorLiteral vector
                        && vector.elements().isEmpty())) {
            throw name.span().invalid("'" + name.text() + "' needs a type, or a value that has one");
        }
        return checker.expressions.infer(value, scope);
    }

    /** Checks that the term can be assigned to, and notes that its variable changes. */
    static Term assignable(Term target, Span span) {
        Variable variable = Trees.root(target);
        if (variable == null
                || variable.kind() == Variable.Kind.CONSTANT
                || variable.kind() == Variable.Kind.AGGREGATE) {
            throw span.invalid("only a variable, or a part of one, can be assigned to");
        }
        for (Term part = target;
                !(part instanceof Term.Read);
                part = (Term) part.children().get(0)) {
            if (part instanceof Term.Retyped
                    || (part instanceof Term.FieldRead read && read.field().computation() != null)) {
                throw span.invalid("a computed value cannot be assigned to");
            }
        }
        variable.markAssigned();
        return target;
    }

    private Step assignment(Statement.Assignment assignment, Scope scope) {
        rules.refuseAssignmentToOutput(assignment.target(), scope);
        Span span = assignment.target().span();
        Term written = checker.expressions.infer(assignment.target(), scope);
        if (UnionAssignment.memberAround(written) != null) {
            Term value = checker.expressions.coerce(assignment.value(), scope, Target.of(written.type()));
            return UnionAssignment.of(assignable(written, span), value, span);
        }
        Term target = assignable(written, span);
        Expression appended = appendedTo(assignment);
        if (appended != null
                && target.type() instanceof VectorType vector
                && !vector.extent().isFixed()) {
            // Copying the vector for each element would make a loop that builds one quadratic.
            Variable variable = requireNonNull(Trees.root(target));
            List<Step> steps = new ArrayList<>();
            Term element = Terms.once(checker.expressions.coerce(appended, scope, Target.of(vector.element())), steps);
            Term isNull = new Term.Logical(false, new Term.IsNull(target), new Term.IsNull(element));
            steps.add(new Step.Branch(
                    isNull,
                    List.of(new Step.Assign(variable, new Term.Null(vector))),
                    List.of(new Step.Append(variable, element, span))));
            return new Step.Evaluate(new Term.Block(steps, Terms.integer(0)));
        }
        String untyped = target instanceof Term.Read read && read.variable().isUntyped()
                ? read.variable().name()
                : null;
        Term value =
                checker.expressions.coerce(assignment.value(), scope, new Target(target.type(), false, untyped, null));
        return new Step.Assign(target, value, null, span);
    }

    /** The {@code x} of {@code v = vector_append(v, x)}. */
    private @Nullable Expression appendedTo(Statement.Assignment assignment) {
        return assignment.target() instanceof Expression.Name target
                        && assignment.value() instanceof Expression.Call call
                        && call.name().equals("vector_append")
                        && checker.definitions.function(call.name()) == null
                        && call.arguments().size() == 2
                        && call.arguments().get(1).name() == null
                        && call.arguments().get(0).value() instanceof Expression.Name first
                        && first.name().equals(target.name())
                ? call.arguments().get(1).value()
                : null;
    }

    private List<Step> group(Statement.Group group, Scope scope) {
        Word label = group.label();
        if (label != null) {
            labels.add(label.text());
        }
        List<Step> steps = new ArrayList<>();
        for (Statement statement : group.statements()) {
            steps.addAll(statement(statement, scope));
        }
        if (label == null) {
            return steps;
        }
        labels.remove(labels.size() - 1);
        return List.of(new Step.Labelled(labels.size() + 1, steps));
    }

    private Step exit(Word label) {
        int index = labels.lastIndexOf(label.text());
        if (index < 0) {
            throw label.span()
                    .invalid("this is not inside a block named '" + label.text() + "'"
                            + Suggestions.hint(label.text(), labels));
        }
        return new Step.Leave(index + 1);
    }

    private List<Step> cases(Statement.Cases cases, Scope scope) {
        List<Step> steps = new ArrayList<>();
        Term subject = Terms.once(checker.expressions.infer(cases.subject(), scope), steps);
        List<Step.Branch> branches = new ArrayList<>();
        List<Step> otherwise = null;
        for (Statement.Case<Statement> branch : cases.cases()) {
            List<Step> body = nested(branch.body(), scope);
            if (!branch.labels().isEmpty()) {
                branches.add(
                        new Step.Branch(checker.expressions.matches(subject, branch.labels(), scope), body, List.of()));
            } else if (otherwise == null) {
                otherwise = body;
            }
        }
        List<Step> chain = otherwise == null ? List.of() : otherwise;
        for (int index = branches.size() - 1; index >= 0; index--) {
            chain = List.of(new Step.Branch(
                    branches.get(index).condition(), branches.get(index).then(), chain));
        }
        steps.addAll(chain);
        return steps;
    }
}
