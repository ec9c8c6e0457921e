package headwater.dml.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.codec.Codec;
import headwater.dml.codec.FieldsCodec;
import headwater.dml.function.Context;
import headwater.dml.function.Operators;
import headwater.dml.function.Printing;
import headwater.dml.function.StringFunctions;
import headwater.dml.syntax.Expression;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Span;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Literals;
import headwater.dml.type.NullType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.value.TextRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Types one call of a special form. */
final class SpecialForms {
    private final Checker checker;
    private final Expression.Call call;
    private final Scope scope;
    private final @Nullable Target target;
    private final Span span;

    SpecialForms(Checker checker, Expression.Call call, Scope scope, @Nullable Target target) {
        this.checker = checker;
        this.call = call;
        this.scope = scope;
        this.target = target;
        span = call.span();
    }

    Term check(SpecialForm form) {
        List<Expression> arguments = CallChecker.positional(call, form.fewestArguments, form.mostArguments);
        return switch (form) {
            case IS_NULL, ALL_NULL -> all(arguments, true);
            case IS_DEFINED, ALL_DEFINED -> all(arguments, false);
            case IS_PRESENT -> isPresent(infer(0));
            case FIRST_DEFINED -> firstDefined(arguments);
            case IS_VALID -> isValid(infer(0));
            case IS_ERROR ->
                attempt(new Term.Block(List.of(new Step.Evaluate(infer(0))), Terms.integer(0)), Terms.integer(1));
            case IS_FAILURE -> attempt(new Term.IsNull(infer(0)), Terms.integer(1));
            case NULL_IF_ERROR, FAIL_IF_ERROR -> firstWithoutError(Arrays.asList(arguments.get(0), null));
            case FIRST_WITHOUT_ERROR -> firstWithoutError(arguments);
            case ERROR_IF_NULL ->
                orError(checker.expressions.check(arguments.get(0), scope, target), "the value is NULL");
            case ASSERT ->
                orError(
                        new Term.Choice(
                                IntegerType.LONG,
                                checker.expressions.condition(arguments.get(0), scope),
                                Terms.integer(1),
                                new Term.Null(IntegerType.LONG)),
                        "the assertion failed");
            case ALLOCATE -> allocate(targetType(), Codec.Fill.ZEROS, span);
            case ALLOCATE_WITH_DEFAULTS -> allocate(targetType(), Codec.Fill.DEFAULTS, span);
            case ALLOCATE_WITH_NULLS -> allocate(targetType(), Codec.Fill.NULLS, span);
            case REINTERPRET -> reinterpret(targetType(), arguments);
            case REINTERPRET_AS -> reinterpret(typeArgument(arguments.get(0)), arguments.subList(1, arguments.size()));
            case STRING_CONCAT, RAW_DATA_CONCAT -> concatenate(arguments, form == SpecialForm.RAW_DATA_CONCAT);
            case STRING_JOIN -> join(infer(0), checker.conversions.text(infer(1), span));
            case PRINTF -> printf(arguments);
            case EVAL -> eval(infer(0), checker.conversions.text(infer(1), span));
            case RANDOM_VALUE -> new RandomValues(checker.conversions, span).of(targetType());
            case LENGTH_OF -> length(infer(0));
            case SIZE_OF -> Terms.operator("byteLength", span, allBytes(infer(0)));
        };
    }

    private Term infer(int index) {
        return checker.expressions.infer(call.arguments().get(index).value(), scope);
    }

    private Type targetType() {
        if (target == null) {
            throw span.invalid(
                    "'" + call.name() + "' takes its type from where it is used, and here there is none; cast it");
        }
        return target.type();
    }

    private Type typeArgument(Expression argument) {
        Type type = checker.expressions.typeNamedBy(argument, scope);
        if (type == null && argument instanceof Expression.Name name) {
            return checker.definitions.type(name.name(), name.span());
        }
        if (type == null) {
            throw argument.span().invalid("expected a type");
        }
        return type;
    }

    private Term all(List<Expression> arguments, boolean areNull) {
        Term all = null;
        for (Expression argument : arguments) {
            Term isNull = new Term.IsNull(checker.expressions.infer(argument, scope));
            Term test = areNull ? isNull : Terms.not(isNull, span);
            all = all == null ? test : new Term.Logical(true, all, test);
        }
        return requireNonNull(all);
    }

    private Term isPresent(Term value) {
        if (!(value instanceof Term.FieldRead read)) {
            throw span.invalid("'is_present' takes a field of a record");
        }
        Term codec = Terms.helper(((FieldsCodec) Codec.of(read.record().type())).field(read.index()));
        return Terms.firstDefined(
                IntegerType.LONG, List.of(Terms.operator("isPresent", span, read.record(), codec), Terms.integer(0)));
    }

    private Alternatives alternatives(List<? extends @Nullable Expression> arguments) {
        Alternatives options = new Alternatives(checker, target, span);
        for (Expression argument : arguments) {
            options.add(argument, scope);
        }
        return options;
    }

    private Term firstDefined(List<Expression> arguments) {
        Alternatives options = alternatives(arguments);
        return Terms.firstDefined(options.type(), options.converted());
    }

    private Term firstWithoutError(List<? extends @Nullable Expression> arguments) {
        List<Term> options = alternatives(arguments).converted();
        Term result = options.get(options.size() - 1);
        for (int index = options.size() - 2; index >= 0; index--) {
            result = attempt(options.get(index), result);
        }
        return result;
    }

    private static Term attempt(Term first, Term second) {
        return new Term.Attempt(first.type(), first, second);
    }

    private Term isValid(Term value) {
        Term test = Terms.operator("isValid", span, value, Terms.helper(Codec.of(value.type())));
        return attempt(Terms.firstDefined(IntegerType.LONG, List.of(test, Terms.integer(1))), Terms.integer(0));
    }

    private Term orError(Term value, String standardMessage) {
        List<Term> messages = new ArrayList<>(List.of(Terms.text(standardMessage)));
        if (call.arguments().size() > 1) {
            messages.add(0, checker.conversions.text(infer(1), span));
        }
        Term error = Terms.error(value.type(), Terms.firstDefined(StringType.ANY, messages), span);
        return new Term.OrElse(value.type(), value, error);
    }

    static Term allocate(Type type, Codec.Fill fill, Span span) {
        return Terms.apply(type, Operators.class, "allocate", span, Terms.helper(Codec.of(type)), Terms.helper(fill));
    }

    private Term reinterpret(Type type, List<Expression> arguments) {
        Term bytes = checker.conversions.bytes(checker.expressions.infer(arguments.get(0), scope), span);
        Term offset = arguments.size() > 1 ? checker.expressions.integer(arguments.get(1), scope) : Terms.integer(0);
        return Terms.apply(type, Operators.class, "reinterpret", span, bytes, offset, Terms.helper(Codec.of(type)));
    }

    private Term allBytes(Term value) {
        return Terms.apply(
                StringType.ANY_BYTES, Operators.class, "bytesOf", span, value, Terms.helper(Codec.of(value.type())));
    }

    private Term concatenate(List<Expression> arguments, boolean asBytes) {
        Term joined = null;
        for (Expression argument : arguments) {
            Term value = checker.expressions.infer(argument, scope);
            Term part = asBytes
                    ? checker.conversions.bytes(value, argument.span())
                    : checker.conversions.text(value, argument.span());
            joined = joined == null ? part : checker.operations.concatenate(joined, part, span);
        }
        return requireNonNull(joined);
    }

    private Term join(Term vector, Term separator) {
        if (vector.type() == NullType.NULL) {
            return Terms.nullAfter(StringType.ANY, vector);
        }
        Type element = ExpressionChecker.elementType(vector, span);
        if (Types.isScalar(element)) {
            Term texts = checker.conversions.convert(vector, VectorType.of(StringType.ANY), span);
            return Terms.apply(StringType.ANY, Operators.class, "joinTexts", span, texts, separator);
        }
        return Terms.apply(
                StringType.ANY, Operators.class, "joinBytes", span, vector, separator, Terms.helper(Codec.of(element)));
    }

    private Term printf(List<Expression> arguments) {
        List<Term> texts = new ArrayList<>();
        for (Expression argument : arguments) {
            texts.add(checker.conversions.text(checker.expressions.infer(argument, scope), argument.span()));
        }
        return Terms.apply(
                StringType.ANY,
                Printing.class,
                "printf",
                span,
                Terms.vector(VectorType.of(StringType.ANY), texts, span));
    }

    private Term eval(Term record, Term text) {
        if (checker.isInsideEval) {
            throw span.invalid("the text that eval runs cannot use eval");
        }
        Type type = target == null ? StringType.ANY : target.type();
        if (text instanceof Term.Constant constant && !checker.isAlone) {
            try {
                TextRegister written = (TextRegister) constant.value();
                type = Evaluation.check(
                                Literals.decode(written.data, written.from, written.to, written.encoding),
                                checker.host,
                                record.type(),
                                null)
                        .body()
                        .type();
            } catch (InvalidDmlException invalid) {
                throw span.invalid("in the text to evaluate, " + invalid.getMessage());
            }
        }
        Term site = Terms.helper(new Evaluation.Site(checker.host, record.type(), type));
        return Terms.apply(
                type,
                Evaluation.class,
                "evaluate",
                span,
                new Term.State(Evaluation.class, false),
                new Term.State(Context.class, false),
                site,
                record,
                text);
    }

    private Term length(Term value) {
        if (value.type() instanceof VectorType) {
            return Terms.operator("vectorLength", span, value);
        }
        if (value.type() instanceof StringType string && string.isVoid()) {
            return Terms.operator("byteLength", span, value);
        }
        return Terms.apply(
                IntegerType.LONG, StringFunctions.class, "stringLength", span, checker.conversions.text(value, span));
    }
}
