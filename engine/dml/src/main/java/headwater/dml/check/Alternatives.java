package headwater.dml.check;

import headwater.dml.syntax.Expression;
import headwater.dml.text.Span;
import headwater.dml.type.Type;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values that must end up with one type: the target's if there is one, and otherwise what they have in common. */
final class Alternatives {
    private final Checker checker;
    private final @Nullable Target target;
    private final Span span;
    private final List<Term> terms = new ArrayList<>();

    Alternatives(Checker checker, @Nullable Target target, Span span) {
        this.checker = checker;
        this.target = target;
        this.span = span;
    }

    /** A missing expression is NULL. */
    void add(@Nullable Expression expression, Scope scope) {
        if (expression == null) {
            terms.add(Terms.NULL);
        } else {
            terms.add(
                    target == null
                            ? checker.expressions.infer(expression, scope)
                            : checker.expressions.coerce(expression, scope, target));
        }
    }

    Type type() {
        return target != null ? target.type() : CommonTypes.of(terms, span);
    }

    List<Term> converted() {
        Type type = type();
        List<Term> converted = new ArrayList<>();
        for (Term term : terms) {
            converted.add(checker.conversions.convert(term, type, span));
        }
        return converted;
    }
}
