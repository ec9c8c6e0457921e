package headwater.dml.check;

import headwater.dml.compile.Methods;
import headwater.dml.function.Context;
import headwater.dml.function.LookupCursor;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.syntax.Expression;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.IntegerType;
import headwater.dml.type.KeyField;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Types one call of a lookup function, from what the graph declares. */
final class LookupCall {
    private final Checker checker;
    private final Expression.Call call;
    private final Scope scope;
    private final Span span;
    private final List<Expression> arguments;
    private final LookupDeclaration file;

    /** Ends the check of a lone file, whose lookups only a graph can type. */
    static final class NeedsGraph extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    LookupCall(Checker checker, Expression.Call call, Scope scope) {
        this.checker = checker;
        this.call = call;
        this.scope = scope;
        span = call.span();
        arguments = CallChecker.positional(call, 1, Integer.MAX_VALUE);
        file = file(arguments.get(0));
    }

    Term check(LookupForm form) {
        return switch (form) {
            case LOOKUP, LOOKUP_FIRST -> first(count());
            case LOOKUP_LAST -> move("moveTo", false, Terms.operator("add", span, count(), Terms.integer(-1)));
            case LOOKUP_MATCH -> Terms.operator("less", span, Terms.integer(0), count());
            case LOOKUP_COUNT -> count();
            case LOOKUP_RANGE -> first(countRange());
            case LOOKUP_RANGE_COUNT -> countRange();
            case LOOKUP_NEXT, LOOKUP_PREVIOUS -> {
                CallChecker.requireCount(call, 1, 1);
                yield move("moveBy", true, Terms.integer(form == LookupForm.LOOKUP_NEXT ? 1 : -1));
            }
            case LOOKUP_NTH -> {
                CallChecker.requireCount(call, 2, 2);
                yield move("moveTo", true, checker.expressions.integer(arguments.get(1), scope));
            }
        };
    }

    private LookupDeclaration file(Expression written) {
        if (checker.isAlone) {
            throw new NeedsGraph();
        }
        if (written instanceof Expression.Name name && scope.find(name.name(), name.span()) != null) {
            throw name.span().invalid("a lookup's label must be a constant string; handles are not supported yet");
        }
        String label = checker.constants.text(written, "a lookup's label");
        Map<String, Supplier<LookupDeclaration>> files = checker.host.lookups();
        Supplier<LookupDeclaration> found = files.get(label);
        if (found == null) {
            throw written.span()
                    .invalid("there is no Lookup File labelled '" + label + "'"
                            + Suggestions.hint(label, files.keySet()));
        }
        return found.get();
    }

    private Term count() {
        int wanted = file.searched().size();
        if (arguments.size() != 1 + wanted) {
            throw span.invalid("the key of '" + file.label() + "' takes " + wanted
                    + (wanted == 1 ? " value" : " values") + " after the label, not " + (arguments.size() - 1));
        }
        return apply(IntegerType.LONG, "count", false, key(arguments.subList(1, arguments.size())));
    }

    private Term countRange() {
        CallChecker.requireCount(call, 3, 3);
        if (file.searched().size() != 1 || file.fields(KeyField.Match.EXACT).isEmpty()) {
            throw span.invalid("'" + call.name() + "' needs a key of one field, which is matched exactly");
        }
        return apply(IntegerType.LONG, "countRange", false, key(arguments.subList(1, 2)), key(arguments.subList(2, 3)));
    }

    private Term key(List<Expression> values) {
        List<Term.FieldValue> fields = new ArrayList<>();
        for (Expression written : values) {
            KeyField field = file.searched().get(fields.size());
            Type type = file.arguments().field(fields.size()).type();
            boolean isCut =
                    checker.host.cutsStrings() && type instanceof StringType && field.match() != KeyField.Match.REGEX;
            Term value = checker.expressions.coerce(written, scope, Target.of(isCut ? field.type() : type));
            fields.add(new Term.FieldValue(
                    fields.size(), checker.conversions.convert(value, type, written.span()), null, written.span()));
        }
        return new Term.Build(file.arguments(), fields);
    }

    private Term first(Term search) {
        return new Term.Block(List.of(new Step.Evaluate(search)), move("moveTo", false, Terms.integer(0)));
    }

    private Term move(String method, boolean readsCursor, Term match) {
        return apply(file.format(), method, readsCursor, match);
    }

    /** Only a call that reads a cursor left by an earlier one ties the program to one instance. */
    private Term apply(Type type, String method, boolean readsCursor, Term... values) {
        List<Term> all =
                new ArrayList<>(List.of(new Term.State(Context.class, readsCursor), Terms.helper(file.label())));
        all.addAll(List.of(values));
        return new Term.Apply(type, Methods.named(LookupCursor.class, method), all, span);
    }
}
