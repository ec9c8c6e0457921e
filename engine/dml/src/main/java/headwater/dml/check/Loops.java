package headwater.dml.check;

import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Operator;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Node;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the forms of {@code for} into plain loops. */
final class Loops {
    private final Checker checker;

    Loops(Checker checker) {
        this.checker = checker;
    }

    /** The body checks what is repeated, in the scope that has the loop's variable. */
    List<Step> check(Statement.Loop loop, Scope outer, Function<Scope, List<Step>> body) {
        return loop.counts() ? counting(loop, outer.inner(), body) : each(loop, outer.inner(), body);
    }

    private @Nullable Term existing(Statement.Loop loop, Scope scope) {
        Word name = loop.variable().name();
        Term found = loop.declares() ? null : checker.expressions.find(name.text(), name.span(), scope);
        return found == null ? null : BodyChecker.assignable(found, name.span());
    }

    private List<Step> counting(Statement.Loop loop, Scope scope, Function<Scope, List<Step>> body) {
        Statement.Declaration declaration = loop.variable();
        Span span = declaration.name().span();
        Term counter = existing(loop, scope);
        Term start = Terms.integer(0);
        if (counter == null) {
            Type type = declaration.type() == null ? null : checker.types.resolve(declaration.type());
            start = declaration.value() == null ? start : checker.expressions.infer(declaration.value(), scope);
            counter = BodyChecker.assignable(
                    BodyChecker.declare(checker, declaration.name(), type == null ? start.type() : type, scope)
                            .read(),
                    span);
        }
        if (!Types.isNumber(counter.type()) && !(counter.type() instanceof MomentType)) {
            throw span.invalid("a loop cannot count with " + Types.describe(counter.type()));
        }
        Term condition = checker.expressions.condition(loop.range(), scope);
        List<Step> pass = new ArrayList<>(body.apply(scope));
        pass.add(assign(counter, checker.operations.binary(Operator.ADD, counter, Terms.integer(1), span), span));
        return List.of(assign(counter, start, span), new Step.Repeat(condition, pass, span));
    }

    private Step assign(Term target, Term value, Span span) {
        return new Step.Assign(target, checker.conversions.convert(value, target.type(), span), null, span);
    }

    private List<Step> each(Statement.Loop loop, Scope scope, Function<Scope, List<Step>> body) {
        Statement.Declaration declaration = loop.variable();
        Span span = declaration.name().span();
        if (declaration.value() != null) {
            throw declaration.value().span().invalid("the variable of this loop takes its values from the vector");
        }
        Term vector = checker.expressions.infer(loop.range(), scope);
        if (vector.type() == NullType.NULL) {
            vector = Terms.nullAfter(VectorType.of(NullType.NULL), vector);
        }
        Variable element =
                Terms.alias(ExpressionChecker.elementType(vector, loop.range().span()));
        Term variable = existing(loop, scope);
        if (declaration.type() != null) {
            variable = BodyChecker.declare(
                            checker, declaration.name(), checker.types.resolve(declaration.type()), scope)
                    .read();
        }
        List<Step> pass = new ArrayList<>();
        if (variable == null) {
            scope.declare(declaration.name(), element.read());
        } else {
            pass.add(assign(variable, element.read(), span));
        }
        pass.addAll(body.apply(scope));
        Variable held = mayChange(vector) ? Terms.temporary(vector.type()) : Terms.alias(vector.type());
        List<Step> steps = new ArrayList<>();
        steps.add(held.kind() == Variable.Kind.LOCAL ? new Step.Assign(held, vector) : new Step.Bind(held, vector));
        steps.addAll(Terms.forEach(held.read(), element, pass, span));
        return steps;
    }

    /** Whether the body, which has been checked by now, might change the vector that it runs over. */
    private static boolean mayChange(Term vector) {
        for (Node node : Trees.nodes(vector)) {
            if (node instanceof Term.Read read
                    && (read.variable().isAssigned() || read.variable().kind() == Variable.Kind.GLOBAL)) {
                return true;
            }
        }
        return false;
    }

    Term comprehension(Expression.Comprehension loop, Scope scope, @Nullable Target target) {
        List<Variable> made = new ArrayList<>();
        List<Step> passes = check(loop.loop(), scope, inner -> {
            Alternatives elements = new Alternatives(checker, LiteralChecker.elementOf(target), loop.span());
            elements.add(loop.element(), inner);
            made.add(Terms.temporary(VectorType.of(elements.type())));
            List<Step> steps = new ArrayList<>();
            Term element = Terms.once(elements.converted().get(0), steps);
            steps.add(new Step.Branch(
                    new Term.IsNull(element), List.of(), List.of(new Step.Append(made.get(0), element, loop.span()))));
            return steps;
        });
        Variable result = made.get(0);
        List<Step> steps = new ArrayList<>(List.of(new Step.Assign(result, Terms.emptyVector(result.type()))));
        steps.addAll(passes);
        return new Term.Block(steps, result.read());
    }
}
