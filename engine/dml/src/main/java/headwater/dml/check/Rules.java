package headwater.dml.check;

import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.Word;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.NullType;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the rules of one body, and resolves their priorities and wildcards into a term. */
final class Rules {
    private final Checker checker;
    private final Word name;
    private final RuleTarget output;
    private final List<Statement.Rule> postponed = new ArrayList<>();
    private final List<Step> prologue = new ArrayList<>();
    /** By the path of a rule's target. */
    private final Map<String, Term> onError = new HashMap<>();

    Rules(Checker checker, Word name, @Nullable Target target) {
        this.checker = checker;
        this.name = name;
        output = new RuleTarget(name.text(), target);
    }

    void replaceErrors(Map<String, Term> byField) {
        for (Map.Entry<String, Term> field : byField.entrySet()) {
            onError.put(name.text() + "." + field.getKey(), field.getValue());
        }
    }

    /** For a rule at the top level, which is evaluated last and only if it is needed. */
    void postpone(Statement.Rule rule) {
        postponed.add(rule);
    }

    /** For a rule inside a statement, which is evaluated when it is reached. */
    List<Step> evaluateHere(Statement.Rule rule, Scope scope) {
        List<Step> steps = new ArrayList<>();
        add(rule, scope, steps);
        return steps;
    }

    /** What must run before the statements. */
    List<Step> prologue() {
        return prologue;
    }

    /** @param known how many mistakes had been passed over when the body began */
    Term result(Scope scope, int known) {
        for (Statement.Rule rule : postponed) {
            try {
                add(rule, scope, null);
            } catch (InvalidDmlException | Mistakes.Consequence failure) {
                checker.mistakes.passOver(failure);
            }
        }
        if (checker.mistakes.count() > known) {
            // A field that lacks a value may be one whose rule was passed over.
            return new Term.Null(output.target == null ? NullType.NULL : output.target.type());
        }
        Type type = output.type(name.span());
        if (type instanceof RecordType record && output.candidates.isEmpty()) {
            return record(output, record, name.span(), null);
        }
        return value(output, type, name.span(), null);
    }

    void refuseAssignmentToOutput(Expression target, Scope scope) {
        Expression root = target;
        while (root instanceof Expression.Member member) {
            root = member.record();
        }
        if (root instanceof Expression.Name start
                && start.name().equals(name.text())
                && checker.expressions.find(name.text(), start.span(), scope) == null) {
            throw start.span()
                    .invalid("'" + name.text() + "' is the output, which is set by rules: write '::' for '='");
        }
    }

    /** For a rule that is evaluated where it stands, {@code here} takes the steps. */
    private void add(Statement.Rule rule, Scope scope, @Nullable List<Step> here) {
        if (!(rule.target() instanceof Expression.Wildcard wildcard)) {
            RuleTarget field = resolve(rule.target());
            addCandidate(field, rule, false, checker.expressions.check(rule.value(), scope, field.target), here);
            return;
        }
        RuleTarget record = resolve(wildcard.record());
        Scope inner = scope.inner();
        Namesakes namesakes = new Namesakes(checker, value -> once(value, here == null ? prologue : here));
        inner.namesakes = namesakes;
        for (Field field : wildcardFields(record, rule, namesakes, inner)) {
            if (field.computation() == null && passes(field, wildcard.filter())) {
                namesakes.applyTo(field);
                try {
                    Term value = checker.expressions.check(
                            rule.value(), inner, record.target == null ? null : record.target.part(field.type()));
                    addCandidate(record.namesake(field, rule.span()), rule, true, value, here);
                } catch (Namesakes.Missing missing) {
                    // A wildcard gives nothing to a field that has no namesake.
                }
            }
        }
    }

    private List<Field> wildcardFields(RuleTarget record, Statement.Rule rule, Namesakes namesakes, Scope scope) {
        Type type = record.target == null ? null : record.target.type();
        if (rule.value() instanceof Expression.Wildcard source) {
            Type sourceType = namesakes.record(source, scope).type();
            type = type == null ? sourceType : type;
        }
        if (type == null) {
            throw rule.span()
                    .invalid("the fields of '" + record.path
                            + "' are not known here; declare the function's result type");
        }
        if (!(type instanceof RecordType fields)) {
            throw rule.span().invalid("'" + record.path + "' is " + Types.describe(type) + ", which has no fields");
        }
        return fields.fields();
    }

    private boolean passes(Field field, @Nullable Expression filter) {
        return filter == null || checker.constants.passesFilter(filter, field);
    }

    private RuleTarget resolve(Expression target) {
        if (target instanceof Expression.Member member) {
            RuleTarget field = resolve(member.record()).field(member.name(), member.span());
            checker.report(member.span(), field.declared());
            return field;
        }
        if (target instanceof Expression.Name start && start.name().equals(name.text())) {
            return output;
        }
        throw target.span().invalid("expected '" + name.text() + "' or one of its fields before '::'");
    }

    private void addCandidate(
            RuleTarget field, Statement.Rule rule, boolean isWildcard, Term value, @Nullable List<Step> here) {
        if (checker.observer != null) {
            checker.observer.rule(rule.span(), field.path);
        }
        Term candidate = value;
        if (here != null) {
            Term guarded = guarded(field.path, value, rule.span());
            Variable kept = Terms.temporary(guarded.type());
            prologue.add(new Step.Assign(kept, new Term.Null(kept.type())));
            candidate = kept.read();
            here.add(new Step.Branch(
                    new Term.IsNull(candidate),
                    List.of(new Step.Assign(candidate, guarded, field.path, rule.span())),
                    List.of()));
        }
        field.candidates.add(new RuleTarget.Candidate(
                rule.priority(), isWildcard, rule.span().from(), candidate, rule.span()));
    }

    /** The value, or else what replaces an error in it, if anything does. */
    private Term guarded(String path, Term value, Span span) {
        Term standIn = onError.get(path);
        return standIn == null
                ? value
                : new Term.Attempt(standIn.type(), checker.conversions.convert(value, standIn.type(), span), standIn);
    }

    /** Whether a rule for the whole record must be taken field by field. */
    private boolean guardsFieldsOf(RuleTarget record) {
        for (String path : onError.keySet()) {
            if (path.startsWith(record.path + ".")) {
                return true;
            }
        }
        return false;
    }

    /** A term that many fields can share: the value is worked out for the first that needs it, after each reset. */
    private static Term once(Term value, List<Step> reset) {
        if (Terms.isPath(value)) {
            return value;
        }
        Variable isKnown = Terms.temporary(IntegerType.LONG);
        Variable kept = Terms.temporary(value.type());
        reset.add(new Step.Assign(isKnown, Terms.integer(0)));
        Step evaluate = new Step.Branch(
                isKnown.read(),
                List.of(),
                List.of(new Step.Assign(kept, value), new Step.Assign(isKnown, Terms.integer(1))));
        return new Term.Block(List.of(new Step.Shared(evaluate)), kept.read());
    }

    private Term value(RuleTarget field, Type type, Span span, @Nullable FieldsSoFar outer) {
        if (!field.fields.isEmpty() || guardsFieldsOf(field)) {
            return record(field, (RecordType) type, span, outer);
        }
        Collections.sort(field.candidates);
        Target target = (field.target != null ? field.target : Target.of(type)).within(outer);
        List<Term> options = new ArrayList<>();
        for (RuleTarget.Candidate candidate : field.candidates) {
            try {
                options.add(checker.conversions.convert(candidate.value(), target, candidate.span()));
            } catch (InvalidDmlException mismatch) {
                // A named rule is how one overrides a namesake of the wrong kind.
                if (!candidate.isWildcard() || field.candidates.get(0).isWildcard()) {
                    throw candidate
                            .span()
                            .invalid("for '" + field.path + "', "
                                    + mismatch.diagnostics().get(0).message());
                }
            }
        }
        return Terms.firstDefined(type, options);
    }

    private Term record(RuleTarget record, RecordType type, Span span, @Nullable FieldsSoFar outer) {
        for (RuleTarget.Candidate whole : record.candidates) {
            spread(whole, record, type);
        }
        return Records.build(type, record.path, span, outer, (declared, around) -> {
            RuleTarget field = record.fields.get(declared.name());
            if (field == null) {
                return null;
            }
            Term value = value(field, declared.type(), span, around);
            Term standIn = onError.get(field.path);
            if (standIn != null) {
                value = checker.conversions.convert(guarded(field.path, value, span), declared.type(), span);
                if (declared.defaultValue() == null && !declared.mayReadAsNull()) {
                    // There NULL is an error too.
                    value = new Term.OrElse(
                            declared.type(), value, checker.conversions.convert(standIn, declared.type(), span));
                }
            }
            return new Records.Given(
                    value,
                    field.candidates.isEmpty() ? span : field.candidates.get(0).span());
        });
    }

    /** Where some fields have rules of their own, a rule for the whole record acts as a wildcard. */
    private void spread(RuleTarget.Candidate whole, RuleTarget record, RecordType type) {
        Term source = once(whole.value(), prologue);
        if (!(source.type() instanceof RecordType) && source.type() != NullType.NULL) {
            throw whole.span()
                    .invalid("for '" + record.path + "', " + Types.describe(source.type())
                            + " cannot be converted to a record");
        }
        for (Field field : type.fields()) {
            if (field.computation() == null
                    && !(source.type() instanceof RecordType from && from.indexOf(field.name()) < 0)) {
                Term value = Records.field(source, field.name(), whole.span());
                checker.reportNamesakes(value, field);
                record.namesake(field, whole.span())
                        .candidates
                        .add(new RuleTarget.Candidate(whole.priority(), true, whole.order(), value, whole.span()));
            }
        }
    }
}
