package headwater.dml.check;

import headwater.dml.syntax.Expression;
import headwater.dml.type.Field;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Types;
import headwater.dml.typed.Term;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;

/** What each {@code record.*} on the right of one wildcard rule stands for, as the rule is applied field by field. */
final class Namesakes {
    /** Thrown when a record has no field of the name, so that the rule does not apply. */
    static final class Missing extends RuntimeException {
        private static final long serialVersionUID = 1;

        Missing() {
            super(null, null, false, false);
        }
    }

    private final Checker checker;
    private final UnaryOperator<Term> evaluateOnce;
    private final IdentityHashMap<Expression, Term> records = new IdentityHashMap<>();
    private Field field = Field.of("", NullType.NULL);

    Namesakes(Checker checker, UnaryOperator<Term> evaluateOnce) {
        this.checker = checker;
        this.evaluateOnce = evaluateOnce;
    }

    void applyTo(Field target) {
        field = target;
    }

    Term record(Expression.Wildcard wildcard, Scope scope) {
        Term record = records.get(wildcard);
        if (record == null) {
            Scope plain = scope.inner();
            plain.namesakes = null;
            record = evaluateOnce.apply(checker.expressions.infer(wildcard.record(), plain));
            records.put(wildcard, record);
        }
        if (!(record.type() instanceof RecordType) && record.type() != NullType.NULL) {
            throw wildcard.span().invalid("expected a record before '.*' but found " + Types.describe(record.type()));
        }
        return record;
    }

    Term of(Expression.Wildcard wildcard, Scope scope) {
        Term record = record(wildcard, scope);
        if (record.type() instanceof RecordType type && type.indexOf(field.name()) < 0) {
            throw new Missing();
        }
        Term value = Records.field(record, field.name(), wildcard.span());
        checker.reportNamesakes(value, field);
        return value;
    }
}
