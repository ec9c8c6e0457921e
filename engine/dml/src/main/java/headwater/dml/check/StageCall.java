package headwater.dml.check;

import headwater.dml.compile.Methods;
import headwater.dml.function.Context;
import headwater.dml.function.ControlFunctions;
import headwater.dml.function.StageSupport;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Operator;
import headwater.dml.text.Span;
import headwater.dml.type.Days;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.Type;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Types the calls of the Transformer's functions. */
final class StageCall {
    private static final int FIRST_DAY = Days.of(1753, 1, 1);

    private StageCall() {}

    static Term check(StageForm form, Checker checker, Expression.Call call, Scope scope) {
        int count = form.parameters.isEmpty() ? 0 : 1;
        List<Expression> arguments = CallChecker.positional(call, count, count);
        Span span = call.span();
        if (form == StageForm.ERROR || form == StageForm.ABORT) {
            Term message = checker.conversions.text(checker.expressions.infer(arguments.get(0), scope), span);
            Method raise = Methods.named(ControlFunctions.class, form == StageForm.ERROR ? "forceError" : "forceAbort");
            return new Term.Apply(NullType.NULL, raise, List.of(message), span);
        }
        if (checker.isAlone) {
            throw new LookupCall.NeedsGraph();
        }
        Type input = checker.stageInput;
        if (input == null) {
            throw span.invalid("'" + call.name() + "' can be used only in the functions of a Transformer");
        }
        if (form == StageForm.LAST_ROW) {
            return isLastRow(checker, checker.expressions.infer(arguments.get(0), scope), input, span);
        }
        String method = form == StageForm.ITERATION ? "iteration" : form == StageForm.SAVE ? "save" : "takeSaved";
        return apply(IntegerType.LONG, method, span);
    }

    /** What a stage variable starts as, if it has no initialiser; null where that is as for any other variable. */
    static @Nullable Term firstValue(Checker checker, Type type, Span span) {
        return type instanceof MomentType ? checker.conversions.convert(Terms.integer(FIRST_DAY), type, span) : null;
    }

    /** A next value that is invalid is another value: the error belongs to its own record. */
    private static Term isLastRow(Checker checker, Term field, Type input, Span span) {
        Variable next = Terms.alias(input);
        Term own = sameFieldOf(apply(input, "arrival", span, Terms.flag(false)), field, span);
        Term other = sameFieldOf(next.read(), field, span);
        Term differs = Terms.firstDefined(
                IntegerType.LONG,
                List.of(
                        checker.operations.binary(Operator.NOT_EQUAL, own, other, span),
                        Terms.operator("notEqual", span, new Term.IsNull(own), new Term.IsNull(other))));
        return new Term.Block(
                List.of(new Step.Bind(next, apply(input, "arrival", span, Terms.flag(true)))),
                new Term.Logical(
                        false,
                        new Term.IsNull(next.read()),
                        new Term.Attempt(IntegerType.LONG, differs, Terms.integer(1))));
    }

    private static Term sameFieldOf(Term record, Term field, Span span) {
        if (!(field instanceof Term.FieldRead read)) {
            throw span.invalid("'LastRowInGroup' takes a field of the input record, such as in.id");
        }
        boolean isOfInput = read.record() instanceof Term.Read whole
                && whole.variable().kind() != Variable.Kind.LOCAL
                && !whole.variable().isPerInstance();
        return Records.field(
                isOfInput ? record : sameFieldOf(record, read.record(), span),
                read.field().name(),
                span);
    }

    private static Term apply(Type type, String method, Span span, Term... values) {
        List<Term> all = new ArrayList<>(List.of(new Term.State(Context.class, true)));
        all.addAll(List.of(values));
        return new Term.Apply(type, Methods.named(StageSupport.class, method), all, span);
    }
}
