package headwater.dml.check;

import headwater.dml.compile.Code;
import headwater.dml.compile.Machine;
import headwater.dml.function.Context;
import headwater.dml.host.RunHost;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.StringType;
import headwater.dml.type.Types;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.Decimals;
import headwater.dml.value.DmlException;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.Register;
import headwater.dml.value.TextRegister;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the DML whose value the checker itself needs. */
final class Constants {
    private final Checker checker;
    private final IdentityHashMap<Expression, Predicate<Field>> filters = new IdentityHashMap<>();

    Constants(Checker checker) {
        this.checker = checker;
    }

    static Machine machine(Code code, long stepLimit) {
        return new Machine(code, new Context(RunHost.NONE, stepLimit));
    }

    /** The value of a term that uses no variables of a function. */
    Register value(Term term, Span span) {
        if (term instanceof Term.Constant constant) {
            return constant.value();
        }
        Procedure procedure = new Procedure("a constant", List.of(), term);
        Register value = call(machine(new Code(List.of(procedure)), checker.host.stepLimit()), procedure, span);
        if (value == null) {
            throw span.invalid("this cannot be NULL");
        }
        return value;
    }

    private static @Nullable Register call(Machine machine, Procedure procedure, Span span, Register... arguments) {
        try {
            return machine.call(procedure, arguments);
        } catch (DmlException failure) {
            throw span.invalid(failure.reason());
        }
    }

    int integer(Expression expression, int lowest, int highest, String what) {
        Term term = checker.expressions.infer(expression, Scope.empty());
        return integer(term, expression.span(), lowest, highest, what);
    }

    int integer(Term term, Span span, int lowest, int highest, String what) {
        DecimalRegister number = Types.isNumber(term.type())
                ? (DecimalRegister) value(checker.conversions.decimal(term, span), span)
                : null;
        if (number != null
                && number.tryParse()
                && number.big == null
                && number.unscaled % Decimals.powerOfTen(number.scale) == 0) {
            long value = Decimals.toLong(number);
            if (value >= lowest && value <= highest) {
                return (int) value;
            }
        }
        throw span.invalid(what + " must be a whole number from " + lowest + " to " + highest);
    }

    /** In the notation of {@link Literals}. */
    String text(Expression expression, String what) {
        if (expression instanceof Expression.StringLiteral literal) {
            return literal.value();
        }
        Term term = checker.expressions.infer(expression, Scope.empty());
        if (!(term.type() instanceof StringType)) {
            throw expression.span().invalid(what + " must be a string");
        }
        TextRegister text = (TextRegister) value(term, expression.span());
        return Literals.decode(text.data, text.from, text.to, text.encoding);
    }

    /** Whether a wildcard's filter, which sees {@code name} and {@code form}, is true of the field. */
    boolean passesFilter(Expression filter, Field field) {
        Predicate<Field> compiled = filters.get(filter);
        if (compiled == null) {
            compiled = compileFilter(filter);
            filters.put(filter, compiled);
        }
        return compiled.test(field);
    }

    private Predicate<Field> compileFilter(Expression filter) {
        Scope scope = Scope.empty();
        List<Variable> parameters = new ArrayList<>();
        for (String name : List.of("name", "form")) {
            parameters.add(new Variable(name, StringType.ANY, Variable.Kind.PARAMETER));
            scope.declare(
                    new Word(name, filter.span()),
                    parameters.get(parameters.size() - 1).read());
        }
        Procedure procedure = new Procedure("a filter", parameters, checker.expressions.condition(filter, scope));
        Machine machine = machine(new Code(List.of(procedure)), checker.host.stepLimit());
        return field -> {
            Register name = new TextRegister(Encoding.UTF_8).set(field.name());
            Register form = new TextRegister(Encoding.UTF_8).set(field.type().form());
            return call(machine, procedure, filter.span(), name, form) instanceof IntegerRegister test
                    && test.value != 0;
        };
    }
}
