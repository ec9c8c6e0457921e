package headwater.dml.check;

import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that a record's earlier fields have been given while it is built, for its defaults to use. */
final class FieldsSoFar {
    private final RecordType type;
    private final @Nullable FieldsSoFar outer;
    private final Map<Integer, Term> values = new HashMap<>();

    FieldsSoFar(RecordType type, @Nullable FieldsSoFar outer) {
        this.type = type;
        this.outer = outer;
    }

    /** Whether some default, at any depth of the type, reads a field. */
    static boolean areRead(Type type) {
        if (type instanceof VectorType vector) {
            return areRead(vector.element());
        }
        if (type instanceof RecordType record) {
            for (Field field : record.fields()) {
                if ((field.defaultValue() instanceof CheckedFormula formula && formula.readsFields())
                        || areRead(field.type())) {
                    return true;
                }
            }
        }
        return false;
    }

    void put(int index, Term value) {
        values.put(index, value);
    }

    /** Null if it is in an outer record that is not being built here. */
    @Nullable
    Term value(int depth, int index) {
        if (depth > 0) {
            return outer == null ? null : outer.value(depth - 1, index);
        }
        Field field = type.field(index);
        Term value = field.computation() instanceof CheckedFormula formula ? formula.term(this) : values.get(index);
        for (Field.Guard guard = field.guard(); guard != null && value != null; guard = guard.outer()) {
            Term condition = ((CheckedFormula) guard.condition()).term(this);
            if (condition == null) {
                return null;
            }
            Term holds = Terms.firstDefined(IntegerType.LONG, List.of(condition, Terms.integer(0)));
            Term absent = new Term.Null(field.type());
            value = new Term.Choice(
                    field.type(), holds, guard.holds() ? value : absent, guard.holds() ? absent : value);
        }
        return value;
    }
}
