package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.host.Observer;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Operator;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.IntegerType;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Types expressions. */
final class ExpressionChecker {
    private final Checker checker;
    private final LiteralChecker literals;

    ExpressionChecker(Checker checker) {
        this.checker = checker;
        literals = new LiteralChecker(checker);
    }

    Term infer(Expression expression, Scope scope) {
        return check(expression, scope, null);
    }

    Term coerce(Expression expression, Scope scope, Target target) {
        return checker.conversions.convert(check(expression, scope, target), target, expression.span());
    }

    Term condition(Expression expression, Scope scope) {
        return checker.conversions.condition(infer(expression, scope), expression.span());
    }

    Term integer(Expression expression, Scope scope) {
        return checker.conversions.integer(infer(expression, scope), expression.span());
    }

    /** The target shapes literals, choices and the like. The result may still need converting to it. */
    Term check(Expression expression, Scope scope, @Nullable Target target) {
        Span span = expression.span();
        if (expression instanceof Expression.Member member) {
            return member(member, scope);
        }
        if (expression instanceof Expression.Name name) {
            return name(name, scope);
        }
        if (expression instanceof Expression.Binary binary) {
            return binary(binary, scope);
        }
        if (expression instanceof Expression.NumberLiteral) {
            return LiteralChecker.number(span);
        }
        if (expression instanceof Expression.StringLiteral literal) {
            return literals.string(literal, target);
        }
        if (expression instanceof Expression.Call call) {
            return checker.calls.check(call, scope, target);
        }
        if (expression instanceof Expression.Cast cast) {
            return coerce(cast.operand(), scope, new Target(checker.types.resolve(cast.type()), true));
        }
        if (expression instanceof Expression.Wildcard wildcard) {
            if (scope.namesakes == null || wildcard.filter() != null) {
                throw span.invalid("'.*' can only be used in a rule whose target ends in '.*'");
            }
            return scope.namesakes.of(wildcard, scope);
        }
        return checkRarer(expression, scope, target);
    }

    private Term checkRarer(Expression expression, Scope scope, @Nullable Target target) {
        Span span = expression.span();
        if (expression instanceof Expression.Conditional choice) {
            return conditional(choice, scope, target);
        }
        if (expression instanceof Expression.Ambiguous ambiguous) {
            return check(ambiguous.reading().apply(name -> typeNamedBy(name, scope) != null), scope, target);
        }
        if (expression instanceof Expression.Unary unary) {
            return checker.operations.unary(unary.operator(), infer(unary.operand(), scope), span);
        }
        if (expression instanceof Expression.Index index) {
            Term vector = infer(index.vector(), scope);
            return vector.type() == NullType.NULL
                    ? vector
                    : new Term.ElementRead(elementType(vector, span), vector, integer(index.index(), scope), span);
        }
        if (expression instanceof Expression.NullLiteral literal) {
            if (literal.marker() != null) {
                throw span.invalid("NULL takes a value only in the declaration of a field");
            }
            return Terms.NULL;
        }
        if (expression instanceof Expression.VectorLiteral literal) {
            return literals.vector(literal, scope, target);
        }
        if (expression instanceof Expression.RecordLiteral literal) {
            return literals.record(literal, scope, target);
        }
        if (expression instanceof Expression.Comprehension loop) {
            return new Loops(checker).comprehension(loop, scope, target);
        }
        if (expression instanceof Expression.Switch choice) {
            return switchValue(choice, scope, target);
        }
        if (expression instanceof Expression.BlockValue block) {
            return new BodyChecker(checker, new Word("result", span), target).check(block.statements(), scope.inner());
        }
        throw span.invalid(
                "expected a value but found " + (expression instanceof Expression.KeyLiteral ? "a key" : "a type"));
    }

    static Type elementType(Term vector, Span span) {
        if (!(vector.type() instanceof VectorType type)) {
            throw span.invalid("expected a vector but found " + Types.describe(vector.type()));
        }
        return type.element();
    }

    @Nullable
    Term find(String name, Span span, Scope scope) {
        Term found = scope.find(name, span);
        if (found == Mistakes.UNKNOWN) {
            throw new Mistakes.Consequence();
        }
        return found != null ? found : checker.definitions.global(name);
    }

    private Term name(Expression.Name name, Scope scope) {
        Term found = find(name.name(), name.span(), scope);
        if (found != null) {
            Observer observer = checker.observer;
            if (observer != null
                    && !scope.report(observer, name, found.type())
                    && checker.definitions.globalNames().contains(name.name())) {
                observer.name(
                        name.span(),
                        Observer.Role.GLOBAL,
                        found.type(),
                        checker.definitions.declarationOf(name.name()));
            }
            return found;
        }
        if (name.name().equals("this_record")) {
            throw name.span().invalid("this_record has a meaning only inside a record format");
        }
        if (checker.definitions.typeNames().contains(name.name())) {
            throw name.span().invalid("expected a value but found the type '" + name.name() + "'");
        }
        List<String> known = scope.names();
        String hint = qualifiedHint(name, known, scope);
        known.addAll(checker.definitions.globalNames());
        throw name.span()
                .invalid("'" + name.name() + "' is not defined"
                        + (hint.isEmpty() ? Suggestions.hint(name.name(), known) : hint));
    }

    /** For a field that was written without its record. */
    private static String qualifiedHint(Expression.Name name, List<String> known, Scope scope) {
        for (String candidate : known) {
            Term value = scope.find(candidate, name.span());
            if (value != null && value.type() instanceof RecordType record && record.indexOf(name.name()) >= 0) {
                return "; did you mean '" + candidate + "." + name.name() + "'?";
            }
        }
        return "";
    }

    private Term member(Expression.Member member, Scope scope) {
        if (member.record() instanceof Expression.Name record && record.name().equals("this_record")) {
            return name(new Expression.Name(member.span(), member.name()), scope);
        }
        Term field = Records.field(infer(member.record(), scope), member.name(), member.span());
        if (field instanceof Term.FieldRead read) {
            checker.report(member.span(), read.field());
        }
        return field;
    }

    private Term binary(Expression.Binary binary, Scope scope) {
        Term left = infer(binary.left(), scope);
        Target sameSet = binary.right() instanceof Expression.StringLiteral ? Target.of(left.type()) : null;
        return checker.operations.binary(binary.operator(), left, check(binary.right(), scope, sameSet), binary.span());
    }

    /** The type that an argument spells or names; null if it is a value. */
    @Nullable
    Type typeNamedBy(Expression expression, Scope scope) {
        if (expression instanceof Expression.TypeOperand operand) {
            return checker.types.resolve(operand.type());
        }
        if (expression instanceof Expression.Name name
                && checker.definitions.typeNames().contains(name.name())
                && find(name.name(), name.span(), scope) == null) {
            return checker.definitions.type(name.name(), name.span());
        }
        return null;
    }

    private Term conditional(Expression.Conditional choice, Scope scope, @Nullable Target target) {
        List<Term> conditions = new ArrayList<>();
        Alternatives branches = new Alternatives(checker, target, choice.span());
        Expression rest = choice;
        while (rest instanceof Expression.Conditional link) {
            conditions.add(condition(link.condition(), scope));
            branches.add(link.then(), scope);
            rest = link.otherwise();
        }
        branches.add(rest, scope);
        return chain(conditions, branches);
    }

    /** The branch of the first true condition, or the last branch. */
    private static Term chain(List<Term> conditions, Alternatives branches) {
        List<Term> values = branches.converted();
        Term result = values.get(conditions.size());
        for (int index = conditions.size() - 1; index >= 0; index--) {
            result = new Term.Choice(result.type(), conditions.get(index), values.get(index), result);
        }
        return result;
    }

    private Term switchValue(Expression.Switch choice, Scope scope, @Nullable Target target) {
        List<Step> steps = new ArrayList<>();
        Term subject = Terms.once(infer(choice.subject(), scope), steps);
        List<Term> conditions = new ArrayList<>();
        Alternatives branches = new Alternatives(checker, target, choice.span());
        Expression otherwise = null;
        for (Statement.Case<Expression> branch : choice.cases()) {
            if (!branch.labels().isEmpty()) {
                conditions.add(matches(subject, branch.labels(), scope));
                branches.add(branch.body(), scope);
            } else if (otherwise == null) {
                otherwise = branch.body();
            }
        }
        branches.add(otherwise, scope);
        return new Term.Block(steps, chain(conditions, branches));
    }

    /** Whether the subject equals one of the labels; never NULL. */
    Term matches(Term subject, List<Expression> labels, Scope scope) {
        Term any = null;
        for (Expression label : labels) {
            Term equal = checker.operations.binary(Operator.EQUAL, subject, infer(label, scope), label.span());
            any = any == null ? equal : new Term.Logical(false, any, equal);
        }
        return new Term.OrElse(IntegerType.LONG, requireNonNull(any), Terms.integer(0));
    }
}
