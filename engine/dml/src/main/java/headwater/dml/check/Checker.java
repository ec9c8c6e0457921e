package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.function.Builtins;
import headwater.dml.host.Host;
import headwater.dml.host.Observer;
import headwater.dml.syntax.Definition;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Lexeme;
import headwater.dml.syntax.Statement;
import headwater.dml.syntax.Word;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.text.Suggestions;
import headwater.dml.type.AggregateKind;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks DML against one package of definitions. It is for one thread at a time, which needs a deep stack. */
public final class Checker {
    /** How a component uses a function or an expression. */
    public enum Use {
        VALUE,
        CONDITION,
        TEMPLATE
    }

    final Host host;
    final @Nullable Observer observer;
    final Mistakes mistakes;
    final boolean isAlone;
    /** The input format, in a Transformer. */
    final @Nullable Type stageInput;

    boolean isInsideEval;
    final Encoding defaultEncoding;
    final Conversions conversions;
    final Operations operations;
    final Definitions definitions = new Definitions(this);
    final TypeResolver types = new TypeResolver(this);
    final ExpressionChecker expressions = new ExpressionChecker(this);
    final CallChecker calls = new CallChecker(this);
    final UserFunctions functions = new UserFunctions(this);
    final Constants constants = new Constants(this);

    /** Reads the definitions, if there are any, and checks their types, constants and globals. */
    public Checker(Host host, @Nullable Source source) {
        this(host, source, false, null);
    }

    /** For the package of a Transformer with that input. */
    public static Checker ofStages(Host host, Source source, Type input) {
        return new Checker(host, source, false, input);
    }

    private Checker(Host host, @Nullable Source source, boolean isAlone, @Nullable Type stageInput) {
        this.stageInput = stageInput;
        this.isAlone = isAlone;
        this.host = host;
        observer = host.observer();
        mistakes = new Mistakes(observer);
        defaultEncoding = ScalarTypes.encoding(host.charset(), Span.NOWHERE);
        conversions = new Conversions(host);
        operations = new Operations(conversions);
        if (source != null) {
            definitions.load(source);
        }
    }

    /** Checks a file as far as that can be done without a graph. Returns false if a lookup cut that short. */
    public static boolean checkAlone(Host host, Source source) {
        try {
            Checker checker = new Checker(host, source, true, null);
            checker.format();
            checker.checkDeclaredFunctions();
            return true;
        } catch (LookupCall.NeedsGraph stopped) {
            return false;
        }
    }

    /** Every function that needs no definition, in alphabetical order. */
    public static Set<String> builtinNames() {
        Set<String> names = new TreeSet<>(Builtins.names());
        for (SpecialForm form : SpecialForm.values()) {
            names.add(form.functionName);
        }
        for (LookupForm form : LookupForm.values()) {
            names.add(form.functionName);
        }
        for (StageForm form : StageForm.values()) {
            names.add(form.functionName);
        }
        for (AggregateKind kind : AggregateKind.values()) {
            names.add(kind.name().toLowerCase(Locale.ROOT));
        }
        return names;
    }

    /** The words that name the built-in types. */
    public static List<String> typeWords() {
        return ScalarTypes.WORDS;
    }

    public @Nullable Type format() {
        return definitions.format();
    }

    public Set<String> functionNames() {
        return Collections.unmodifiableSet(definitions.functionNames());
    }

    public @Nullable Type type(String name) {
        return definitions.typeNames().contains(name) ? definitions.type(name, Span.NOWHERE) : null;
    }

    /** Checks the types that functions declare, and the bodies of those that declare all of them. */
    private void checkDeclaredFunctions() {
        for (String name : definitions.functionNames()) {
            Definition.Transform function = requireNonNull(definitions.function(name));
            List<Type> arguments = new ArrayList<>();
            for (Statement.Declaration parameter : function.parameters()) {
                if (parameter.type() != null) {
                    arguments.add(types.resolve(parameter.type()));
                }
            }
            Type result = function.result() == null ? null : types.resolve(function.result());
            if (result != null && arguments.size() == function.parameters().size()) {
                functions.entry(function, arguments, result, Use.TEMPLATE, Map.of());
            }
        }
    }

    /** The words of the definitions, those of included files too, without comments or layout. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        for (Source source : definitions.sources) {
            for (Lexeme lexeme : Lexeme.split(source.text())) {
                if (lexeme.kind() != Lexeme.Kind.COMMENT) {
                    words.add(source.text().substring(lexeme.offset(), lexeme.offset() + lexeme.length()));
                }
            }
        }
        return words;
    }

    /**
     * Checks a function as a component calls it. If there is none, that is reported at {@code start}.
     *
     * @param onError by the path of an output field, what replaces an error in its rules
     */
    public CheckedEntry function(
            String name, List<Type> arguments, @Nullable Type result, Use use, Map<String, Term> onError, Span start) {
        Definition.Transform function = definitions.function(name);
        if (function != null) {
            return functions.entry(function, arguments, result, use, onError);
        }
        Optional<String> misspelt = Suggestions.nearest(name, definitions.functionNames());
        if (misspelt.isPresent()) {
            Span span =
                    requireNonNull(definitions.function(misspelt.get())).name().span();
            throw span.invalid("expected a function named '" + name + "' but found '" + misspelt.get() + "'");
        }
        throw start.invalid("expected a function named '" + name + "'");
    }

    /** An expression over one input, which is named {@code in} and whose fields are also bare names. */
    public CheckedEntry expression(Expression expression, Type input, @Nullable Type result, Use use) {
        Variable in = new Variable("in", input, Variable.Kind.PARAMETER);
        if (observer != null) {
            observer.function(Span.NOWHERE, "", result, Map.of(in.name(), input));
        }
        Scope outer = Scope.empty();
        outer.declare(new Word(in.name(), Span.NOWHERE), in.read());
        Scope scope = !(input instanceof RecordType record)
                ? outer
                : new Scope(outer, new Scope.Implicit() {
                    @Override
                    public @Nullable Term find(String name, Span span) {
                        return record.indexOf(name) < 0 ? null : Records.field(in.read(), name, span);
                    }

                    @Override
                    public Collection<String> names() {
                        return record.names();
                    }

                    @Override
                    public @Nullable Field field(String name) {
                        return record.indexOf(name) < 0 ? null : record.field(record.indexOf(name));
                    }
                });
        Term value =
                finish(expressions.check(expression, scope, Target.ofKnown(result)), result, use, expression.span());
        return CheckedEntry.of(new Procedure("the expression", List.of(in), value));
    }

    /** An expression with no input. A name gives a String, a Boolean, or null if it is not defined. */
    public CheckedEntry standAlone(Expression expression, Function<String, @Nullable Object> names) {
        Scope scope = new Scope(null, new Scope.Implicit() {
            @Override
            public @Nullable Term find(String name, Span span) {
                Object value = definitions.globalNames().contains(name)
                                || definitions.typeNames().contains(name)
                        ? null
                        : names.apply(name);
                return value == null
                        ? null
                        : value instanceof Boolean truth ? Terms.flag(truth) : Terms.text(value.toString());
            }

            @Override
            public Collection<String> names() {
                return List.of();
            }
        });
        return CheckedEntry.of(new Procedure("the expression", List.of(), expressions.infer(expression, scope)));
    }

    /** What a transform does when it has no function. */
    public CheckedEntry copyByName(Type input, Type output) {
        Variable in = new Variable("in", input, Variable.Kind.PARAMETER);
        boolean areRecords = input instanceof RecordType && output instanceof RecordType record && !record.isUnion();
        Term copy = areRecords
                ? conversions.byName(in.read(), Target.of(output), "out", Span.NOWHERE)
                : conversions.convert(in.read(), output, Span.NOWHERE);
        return CheckedEntry.of(new Procedure("the copy", List.of(in), copy));
    }

    /** Tells the observer, if there is one, that a word declares or names something that is no field. */
    void report(Span word, Observer.Role role, Type type, Span declaration) {
        if (observer != null) {
            observer.name(word, role, type, declaration);
        }
    }

    void report(Span word, Field field) {
        if (observer != null) {
            observer.field(word, field);
        }
    }

    void reportNamesakes(Term source, Field target) {
        if (observer != null && source instanceof Term.FieldRead read) {
            observer.namesakes(read.field(), target);
        }
    }

    /** Converts what an entry point gives to what its component wants. */
    Term finish(Term value, @Nullable Type result, Use use, Span span) {
        if (use == Use.CONDITION) {
            return conversions.condition(value, span);
        }
        if (result != null) {
            conversions.report(value.type(), result);
        }
        return result == null || Types.same(value.type(), result) ? value : conversions.convert(value, result, span);
    }
}
