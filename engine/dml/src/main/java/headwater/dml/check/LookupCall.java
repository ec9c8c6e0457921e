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
    private final boolean isLocal;
    private final LookupDeclaration file;
    private final Term handle;
    /** Those after the label. */
    private final List<Expression> arguments;

    private final List<Step> prologue = new ArrayList<>();

    /** Ends the check of a lone file, whose lookups only a graph can type. */
    static final class NeedsGraph extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private LookupCall(Checker checker, Expression.Call call, Scope scope) {
        this.checker = checker;
        this.call = call;
        this.scope = scope;
        span = call.span();
        isLocal = call.name().endsWith(LookupForm.LOCAL);
        List<Expression> all = CallChecker.positional(call, 1, Integer.MAX_VALUE);
        Term first = checker.expressions.infer(all.get(0), scope);
        int label = all.size() > 1 && first.type() instanceof IntegerType ? 1 : 0;
        handle = label == 0 ? Terms.integer(LookupCursor.NO_HANDLE) : Terms.once(first, prologue);
        file = file(checker, all.get(label));
        arguments = all.subList(label + 1, all.size());
    }

    static Term check(LookupForm form, Checker checker, Expression.Call call, Scope scope) {
        Span span = call.span();
        if (form == LookupForm.LOOKUP_NOT_LOADED) {
            CallChecker.requireCount(call, 0, 0);
            return Terms.integer(LookupCursor.NOT_LOADED);
        }
        if (form == LookupForm.LOOKUP_UNLOAD) {
            Expression handle = CallChecker.positional(call, 1, 1).get(0);
            return managing("unload", span, checker.expressions.integer(handle, scope));
        }
        if (form == LookupForm.LOOKUP_CREATE) {
            Expression label = CallChecker.positional(call, 1, 1).get(0);
            return managing("create", span, Terms.helper(file(checker, label).label()));
        }
        if (form == LookupForm.LOOKUP_LOAD) {
            List<Expression> arguments = CallChecker.positional(call, 3, 3);
            Term path = checker.conversions.text(checker.expressions.infer(arguments.get(0), scope), span);
            Step index = new Step.Evaluate(checker.expressions.infer(arguments.get(1), scope));
            Term label = Terms.helper(file(checker, arguments.get(2)).label());
            return new Term.Block(List.of(index), managing("load", span, label, Terms.helper(checker.host), path));
        }
        LookupCall search = new LookupCall(checker, call, scope);
        Term result = search.search(form);
        return search.prologue.isEmpty() ? result : new Term.Block(search.prologue, result);
    }

    private static Term managing(String method, Span span, Term... values) {
        List<Term> all = new ArrayList<>(List.of(new Term.State(Context.class, true)));
        all.addAll(List.of(values));
        return new Term.Apply(IntegerType.LONG, Methods.named(LookupCursor.class, method), all, span);
    }

    private Term search(LookupForm form) {
        return switch (form) {
            case LOOKUP, LOOKUP_FIRST -> first(count());
            case LOOKUP_LAST -> move("moveTo", false, Terms.operator("add", span, count(), Terms.integer(-1)));
            case LOOKUP_MATCH -> Terms.operator("less", span, Terms.integer(0), count());
            case LOOKUP_COUNT -> count();
            case LOOKUP_RANGE -> first(countRange());
            case LOOKUP_RANGE_COUNT -> countRange();
            case LOOKUP_NEXT, LOOKUP_PREVIOUS -> {
                requireValues(0, "'" + call.name() + "'");
                yield move("moveBy", true, Terms.integer(form == LookupForm.LOOKUP_NEXT ? 1 : -1));
            }
            case LOOKUP_NTH -> {
                requireValues(1, "'" + call.name() + "'");
                yield move("moveTo", true, checker.expressions.integer(arguments.get(0), scope));
            }
            case LOOKUP_ADD -> {
                requireValues(1, "'" + call.name() + "'");
                Term record = checker.expressions.coerce(arguments.get(0), scope, Target.of(file.format()));
                yield apply(IntegerType.LONG, "add", true, record);
            }
            case LOOKUP_LOAD, LOOKUP_CREATE, LOOKUP_UNLOAD, LOOKUP_NOT_LOADED ->
                throw new IllegalArgumentException(form + " searches nothing");
        };
    }

    private void requireValues(int wanted, String subject) {
        if (arguments.size() != wanted) {
            throw span.invalid(subject + " takes " + wanted + (wanted == 1 ? " value" : " values")
                    + " after the label, not " + arguments.size());
        }
    }

    private static LookupDeclaration file(Checker checker, Expression written) {
        if (checker.isAlone) {
            throw new NeedsGraph();
        }
        String label = checker.constants.text(written, "a lookup's label");
        Map<String, Supplier<LookupDeclaration>> files = checker.host.lookups();
        Supplier<LookupDeclaration> found = files.get(label);
        if (found == null) {
            String hint = Suggestions.hint(label, files.keySet());
            throw written.span()
                    .invalid("there is no Lookup File labelled '" + label + "'"
                            + (hint.isEmpty() ? "; to search a Read CSV or another file, give it a key" : hint));
        }
        return found.get();
    }

    private Term count() {
        requireValues(file.searched().size(), "the key of '" + file.label() + "'");
        return apply(IntegerType.LONG, "count", false, Terms.flag(isLocal), key(arguments));
    }

    private Term countRange() {
        requireValues(2, "'" + call.name() + "'");
        if (file.searched().size() != 1 || file.fields(KeyField.Match.EXACT).isEmpty()) {
            throw span.invalid("'" + call.name() + "' needs a key of one field, which is matched exactly");
        }
        return apply(
                IntegerType.LONG,
                "countRange",
                false,
                Terms.flag(isLocal),
                key(arguments.subList(0, 1)),
                key(arguments.subList(1, 2)));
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
        List<Term> all = new ArrayList<>(
                List.of(new Term.State(Context.class, readsCursor), Terms.helper(file.label()), handle));
        all.addAll(List.of(values));
        return new Term.Apply(type, Methods.named(LookupCursor.class, method), all, span);
    }
}
