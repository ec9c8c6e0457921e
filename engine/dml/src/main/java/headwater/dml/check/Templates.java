package headwater.dml.check;

import headwater.dml.function.Casts;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.AggregateKind;
import headwater.dml.type.DecimalType;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.AggregateUse;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Node;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import headwater.dml.value.Decimals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the aggregates of a template, and splits it into what runs for each record and what makes an output. */
final class Templates {
    private final Checker checker;
    private final List<AggregateUse> uses = new ArrayList<>();
    private final List<Step> feeds = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();

    /** Gathers the aggregates in these ones' arguments; null if these are in an argument themselves. */
    private final @Nullable Templates inner;

    Templates(Checker checker) {
        this(checker, new Templates(checker, null));
    }

    private Templates(Checker checker, @Nullable Templates inner) {
        this.checker = checker;
        this.inner = inner;
    }

    static @Nullable AggregateKind kind(String name) {
        for (AggregateKind kind : AggregateKind.values()) {
            if (kind.name().toLowerCase(Locale.ROOT).equals(name)) {
                return kind;
            }
        }
        return null;
    }

    Term aggregate(AggregateKind kind, Expression.Call call, Scope scope) {
        List<Expression> arguments = CallChecker.positional(call, 1, kind == AggregateKind.PREVIOUS ? 1 : 2);
        Scope plain = scope.inner();
        plain.template = inner;
        int innerBefore = inner == null ? 0 : inner.uses.size();
        Term argument = argument(
                kind,
                checker.expressions.infer(arguments.get(0), plain),
                arguments.get(0).span());
        Type result = kind == AggregateKind.ACCUMULATION ? VectorType.of(argument.type()) : argument.type();
        AggregateUse use = new AggregateUse(
                kind, arguments.size() > 1, shared(argument.type()), shared(IntegerType.LONG), shared(result));
        Step feed = new Step.Assign(use.input().read(), argument, call.name() + "(...)", call.span());
        if (use.hasCondition()) {
            feed = new Step.Branch(
                    checker.expressions.condition(arguments.get(1), plain),
                    List.of(feed, new Step.Assign(use.qualifies(), Terms.integer(1))),
                    List.of(
                            new Step.Assign(use.input(), new Term.Null(argument.type())),
                            new Step.Assign(use.qualifies(), Terms.integer(0))));
        }
        if (inner != null
                && !inner.uses.isEmpty()
                && (inner.uses.size() == innerBefore || (innerBefore == 0 && !uses.isEmpty()))) {
            throw call.span()
                    .invalid(
                            "a transform cannot mix nested and plain aggregates: nested ones make one record of all the groups");
        }
        if (kind == AggregateKind.SUM
                || kind == AggregateKind.COUNT
                || (isOfEveryRecord(kind)
                        && !use.hasCondition()
                        && Terms.isNeverNull(argument, Templates::isSureField))) {
            // A wildcard's rule is then never reached, so a group need not keep the namesake of its last record.
            use.result().markNeverNull();
        }
        uses.add(use);
        feeds.add(feed);
        spans.add(call.span());
        return use.result().read();
    }

    private static boolean isOfEveryRecord(AggregateKind kind) {
        return kind == AggregateKind.MIN
                || kind == AggregateKind.MAX
                || kind == AggregateKind.AVG
                || kind == AggregateKind.FIRST
                || kind == AggregateKind.LAST;
    }

    private static boolean isSureField(Term term) {
        return term instanceof Term.FieldRead field
                && !field.field().mayReadAsNull()
                && field.record() instanceof Term.Read record
                && record.variable().kind() == Variable.Kind.PARAMETER
                && !((RecordType) record.type()).isUnion();
    }

    private static Variable shared(Type type) {
        return new Variable("", type, Variable.Kind.AGGREGATE);
    }

    private Term argument(AggregateKind kind, Term value, Span span) {
        Conversions conversions = checker.conversions;
        Type type = value.type();
        return switch (kind) {
            case COUNT -> value instanceof Term.Constant ? Terms.integer(1) : Terms.unlessNull(value, Terms.integer(1));
            case SUM, PRODUCT -> number(value, CommonTypes.number(type, type), span);
            case AVG -> number(value, CommonTypes.number(type, DecimalType.ANY), span);
            case STDEV -> number(value, RealType.DOUBLE, span);
            case MIN, MAX -> comparable(value, span);
            case CONCATENATION -> Terms.retyped(conversions.text(value, span), StringType.ANY);
            case VECTOR_CONCATENATION ->
                conversions.convert(value, VectorType.of(ExpressionChecker.elementType(value, span)), span);
            case FIRST, LAST, PREVIOUS, ACCUMULATION ->
                type == NullType.NULL ? conversions.integer(value, span) : value;
        };
    }

    private Term number(Term value, Type type, Span span) {
        if (value.type() instanceof MomentType) {
            throw span.invalid("expected a number but found " + Types.describe(value.type()));
        }
        Term number = checker.conversions.number(value, type, span);
        boolean isComputed =
                number instanceof Term.Apply apply && apply.method().getDeclaringClass() == Decimals.class;
        return Terms.retyped(type instanceof DecimalType && !isComputed ? parsed(number, span) : number, type);
    }

    private static Term comparable(Term value, Span span) {
        if (!Types.isScalar(value.type()) || value.type() == NullType.NULL) {
            throw span.invalid("expected a number, a string or a date but found " + Types.describe(value.type()));
        }
        return value.type() instanceof DecimalType || value.type() instanceof MomentType ? parsed(value, span) : value;
    }

    /** The value without its text, so that an invalid one fails before any accumulator has seen the record. */
    private static Term parsed(Term value, Span span) {
        return Terms.apply(
                value.type(),
                Casts.class,
                value.type() instanceof DecimalType ? "decimalValue" : "sameMoment",
                span,
                value);
    }

    /**
     * A statement goes to the half that needs its variables. One that is there only for its effect runs for each record,
     * unless it needs an aggregate.
     */
    CheckedEntry split(Word function, List<Variable> parameters, Term.Block body) {
        String name = function.text();
        Span start = function.span();
        List<Step> steps = body.steps();
        BitSet late = dependOnAggregates(steps);
        BitSet forResult = needed(steps, List.of(body.result()), late);
        BitSet forFeeds = needed(steps, feeds, new BitSet());
        if (forFeeds.intersects(late)) {
            throw spans.get(0).invalid("an aggregate's argument cannot depend on another aggregate through a variable");
        }
        requireSetOnEveryRecord(steps);
        BitSet effects = new BitSet();
        for (int index = 0; index < steps.size(); index++) {
            effects.set(index, !forResult.get(index) || writesGlobal(steps.get(index)));
        }
        effects.andNot(late);
        BitSet forRecord = needed(steps, feeds, effects);
        for (int index = forRecord.nextSetBit(0); index >= 0; index = forRecord.nextSetBit(index + 1)) {
            if (forResult.get(index) && writesGlobal(steps.get(index))) {
                throw start.unsupported(
                        "a statement of a template that sets both a global and a variable of the output");
            }
        }
        Term.Block prepare = new Term.Block(withFeeds(steps, forRecord), Terms.NULL);
        Procedure main = new Procedure(name, parameters, new Term.Block(select(steps, forResult), body.result()));
        if (inner == null || inner.uses.isEmpty()) {
            return new CheckedEntry(main, new Procedure(name, parameters, prepare), uses, null);
        }
        CheckedEntry perGroup = inner.split(function, parameters, prepare);
        return new CheckedEntry(main, perGroup.main(), uses, perGroup);
    }

    /** The chosen steps, with each aggregate fed where it was written, so that it sees the variables as they are there. */
    private List<Step> withFeeds(List<Step> steps, BitSet chosen) {
        Map<Variable, Step> waiting = new HashMap<>();
        for (int index = 0; index < uses.size(); index++) {
            waiting.put(uses.get(index).result(), feeds.get(index));
        }
        List<Step> all = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            for (Node node : Trees.nodes(steps.get(index))) {
                Step feed = node instanceof Term.Read read ? waiting.remove(read.variable()) : null;
                if (feed != null) {
                    all.add(feed);
                }
            }
            if (chosen.get(index)) {
                all.add(steps.get(index));
            }
        }
        for (AggregateUse use : uses) {
            Step feed = waiting.get(use.result());
            if (feed != null) {
                all.add(feed);
            }
        }
        return all;
    }

    /** The variable of a loop or of an inner block has no one value for a record. */
    private void requireSetOnEveryRecord(List<Step> steps) {
        Set<Variable> set = new HashSet<>();
        for (Step step : steps) {
            set.add(Trees.written(step));
        }
        for (int index = 0; index < feeds.size(); index++) {
            Set<Variable> own = variables(feeds.get(index), true);
            for (Variable variable : variables(feeds.get(index), false)) {
                if (variable.kind() != Variable.Kind.PARAMETER && !own.contains(variable) && !set.contains(variable)) {
                    throw spans.get(index)
                            .invalid(
                                    "an aggregate can use only the variables that are declared at the top of its function");
                }
            }
        }
    }

    private static BitSet dependOnAggregates(List<Step> steps) {
        BitSet late = new BitSet();
        Set<Variable> tainted = new HashSet<>();
        for (int index = 0; index < steps.size(); index++) {
            for (Node node : Trees.nodes(steps.get(index))) {
                if (node instanceof Term.Read read
                        && (read.variable().kind() == Variable.Kind.AGGREGATE || tainted.contains(read.variable()))) {
                    late.set(index);
                }
            }
            if (late.get(index)) {
                tainted.addAll(variables(steps.get(index), true));
            }
        }
        return late;
    }

    /** The chosen steps, and those that set the variables which they or the users read. */
    private static BitSet needed(List<Step> steps, List<? extends Node> users, BitSet chosen) {
        Set<Variable> wanted = new HashSet<>();
        for (Node user : users) {
            wanted.addAll(variables(user, false));
        }
        BitSet needed = (BitSet) chosen.clone();
        for (int index = steps.size() - 1; index >= 0; index--) {
            if (needed.get(index) || !Collections.disjoint(wanted, variables(steps.get(index), true))) {
                needed.set(index);
                wanted.addAll(variables(steps.get(index), false));
            }
        }
        return needed;
    }

    private static boolean writesGlobal(Step step) {
        for (Node node : Trees.nodes(step)) {
            Variable written = Trees.written(node);
            if (written != null && written.kind() == Variable.Kind.GLOBAL) {
                return true;
            }
        }
        return false;
    }

    /** The function's own variables that the node writes, or else mentions. */
    private static Set<Variable> variables(Node root, boolean written) {
        Set<Variable> variables = new HashSet<>();
        for (Node node : Trees.nodes(root)) {
            Variable variable = written ? Trees.written(node) : node instanceof Term.Read read ? read.variable() : null;
            if (variable != null && !variable.isPerInstance()) {
                variables.add(variable);
            }
        }
        return variables;
    }

    private static List<Step> select(List<Step> steps, BitSet chosen) {
        List<Step> selected = new ArrayList<>();
        for (int index = chosen.nextSetBit(0); index >= 0; index = chosen.nextSetBit(index + 1)) {
            selected.add(steps.get(index));
        }
        return selected;
    }
}
