package headwater.dml.check;

import headwater.dml.codec.Codec;
import headwater.dml.codec.DecimalFormats;
import headwater.dml.function.Casts;
import headwater.dml.function.Operators;
import headwater.dml.host.Host;
import headwater.dml.host.Observer;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Step;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import headwater.dml.value.Decimals;
import headwater.dml.value.IbmReals;
import headwater.dml.value.VectorRegister;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes out the conversion of a term to a type. Casts, rules, initialisers and arguments all come here. */
final class Conversions {
    private final boolean cutsStrings;

    private final Host host;
    private final @Nullable Observer observer;

    Conversions(Host host) {
        this.host = host;
        observer = host.observer();
        cutsStrings = host.cutsStrings();
    }

    Term convert(Term term, Type type, Span span) {
        return convert(term, Target.of(type), span);
    }

    Term convert(Term term, Target target, Span span) {
        Type type = target.type();
        if (term.type() == NullType.NULL || term instanceof Term.Null) {
            return Terms.nullAfter(type, term);
        }
        report(term.type(), type);
        if (Types.sameButForDelimiter(term.type(), type)) {
            return Terms.retyped(term, type);
        }
        Term converted = null;
        if (type instanceof RecordType record && term.type() instanceof RecordType) {
            converted = toRecord(term, record, target, span);
        } else if (type instanceof VectorType vector && term.type() instanceof VectorType) {
            converted = toVector(term, vector, target, span);
        } else if (Types.isScalar(term.type())) {
            converted = toScalar(term, target, span);
        }
        if (converted == null) {
            throw span.invalid(Types.describe(term.type()) + " cannot be converted to " + Types.describe(type));
        }
        return Terms.retyped(converted, type);
    }

    void report(Type source, Type target) {
        if (observer != null) {
            observer.converted(source, target);
        }
    }

    private @Nullable Term toScalar(Term term, Target target, Span span) {
        Type type = target.type();
        if (type instanceof StringType string) {
            return toString(term, string, target.isCast(), span);
        }
        if (type instanceof DecimalType decimal) {
            return toDecimal(term, decimal, target.isCast(), span);
        }
        if (type instanceof IntegerType integer) {
            warnOfLostFraction(term.type(), target, span);
            if (IntegerType.isUnsignedLong(type) && !(term.type() instanceof MomentType)) {
                return IntegerType.isUnsignedLong(term.type())
                        ? term
                        : cast(type, "decimalToInteger", span, decimal(term, span), Terms.helper(type));
            }
            Term wide = integer(term, span);
            boolean fits = wide.type() instanceof IntegerType from
                    && from.minimum() >= integer.minimum()
                    && from.maximum() <= integer.maximum();
            return fits ? wide : cast(type, "fitInteger", span, wide, Terms.helper(type));
        }
        if (type instanceof RealType real && !(term.type() instanceof MomentType)) {
            Term wide = real(term, span);
            if (real.ibm()) {
                return Terms.apply(type, IbmReals.class, "round", span, wide, Terms.integer(real.size()));
            }
            return real.size() == Double.BYTES ? wide : cast(type, "fitReal", span, wide, Terms.helper(type));
        }
        return type instanceof MomentType moment ? toMoment(term, moment, span) : null;
    }

    private void warnOfLostFraction(Type from, Target target, Span span) {
        boolean hasFraction = from instanceof RealType || (from instanceof DecimalType decimal && decimal.scale() != 0);
        if (hasFraction && target.untypedVariable() != null) {
            host.warn(
                    new Diagnostic(
                            span.place(),
                            "'" + target.untypedVariable()
                                    + "' is an integer because its first value is, so this drops any fraction; declare its type, or cast this value"));
        }
    }

    private static Term cast(Type type, String method, Span span, Term... arguments) {
        return Terms.apply(type, Casts.class, method, span, arguments);
    }

    private static InvalidDmlException expected(String wanted, Term term, Span span) {
        return span.invalid("expected " + wanted + " but found " + Types.describe(term.type()));
    }

    /** The term's text in UTF-8, whatever its size. */
    Term text(Term term, Span span) {
        return text(term, Encoding.UTF_8, span);
    }

    Term text(Term term, Encoding encoding, Span span) {
        Type type = term.type();
        if (type instanceof StringType string) {
            return string.encoding() == encoding ? term : cast(StringType.of(encoding), "transcode", span, term);
        }
        Term utf8;
        if (type == NullType.NULL) {
            utf8 = Terms.nullAfter(StringType.ANY, term);
        } else if (type instanceof MomentType) {
            utf8 = cast(StringType.ANY, "momentToText", span, term);
        } else if (type instanceof RealType real) {
            utf8 = cast(StringType.ANY, "realToText", span, term, Terms.integer(real.ieeeSize()));
        } else if (Types.isNumber(type)) {
            Term decimal = decimal(term, span);
            utf8 = cast(StringType.ANY, "decimalToText", span, decimal, Terms.helper(decimal.type()));
        } else {
            throw expected("a string", term, span);
        }
        return text(utf8, encoding, span);
    }

    /** A string's own bytes, a decimal's or date's text, and all the bytes of anything else. */
    Term bytes(Term term, Span span) {
        Type type = term.type();
        boolean isText = type instanceof StringType
                || (type instanceof MomentType moment && moment.dayNumber() == null)
                || type == NullType.NULL
                || (type instanceof DecimalType decimal && decimal.storage() == DecimalType.Storage.TEXT);
        if (isText) {
            return text(text(term, Types.encoding(type), span), Encoding.BYTES, span);
        }
        return Terms.apply(StringType.ANY_BYTES, Operators.class, "bytesOf", span, term, Terms.helper(Codec.of(type)));
    }

    /** The term as some decimal, with no rounding. */
    Term decimal(Term term, Span span) {
        Type type = term.type();
        if (type instanceof DecimalType) {
            return term;
        }
        if (type instanceof IntegerType) {
            return cast(
                    DecimalType.ANY,
                    IntegerType.isUnsignedLong(type) ? "unsignedToDecimal" : "integerToDecimal",
                    span,
                    term);
        }
        if (type instanceof RealType real) {
            return cast(DecimalType.ANY, "realToDecimal", span, term, Terms.integer(real.ieeeSize()));
        }
        if (!Types.isScalar(type)) {
            throw expected("a number", term, span);
        }
        return cast(DecimalType.ANY, "keepText", span, text(term, span));
    }

    /** The term as some integer that a signed long holds. */
    Term integer(Term term, Span span) {
        Type type = term.type();
        if (type instanceof IntegerType) {
            return IntegerType.isUnsignedLong(type) ? cast(IntegerType.LONG, "unsignedToSigned", span, term) : term;
        }
        if (type instanceof RealType || type instanceof MomentType) {
            return cast(IntegerType.LONG, type instanceof RealType ? "realToInteger" : "dayNumber", span, term);
        }
        return Terms.apply(IntegerType.LONG, Decimals.class, "toLong", span, decimal(term, span));
    }

    /** The term as some real. */
    Term real(Term term, Span span) {
        Type type = term.type();
        if (type instanceof RealType) {
            return term;
        }
        if (type instanceof IntegerType && !IntegerType.isUnsignedLong(type)) {
            return cast(RealType.DOUBLE, "integerToReal", span, term);
        }
        if (type instanceof StringType) {
            return cast(RealType.DOUBLE, "textToReal", span, text(term, span));
        }
        return Terms.apply(RealType.DOUBLE, Decimals.class, "toDouble", span, decimal(term, span));
    }

    /** The term as some date or datetime; a number counts days. */
    Term moment(Term term, Span span) {
        if (term.type() instanceof MomentType) {
            return term;
        }
        if (!(term.type() instanceof IntegerType) && term.type() != NullType.NULL) {
            throw span.invalid("expected a date but found " + Types.describe(term.type())
                    + "; cast it, as in (date(\"YYYY-MM-DD\"))value");
        }
        return cast(MomentType.DATE, "dayToMoment", span, integer(term, span));
    }

    /** The term as the given kind of number: what {@link CommonTypes#number} gave. */
    Term number(Term term, Type kind, Span span) {
        return kind instanceof RealType
                ? real(term, span)
                : kind instanceof IntegerType ? integer(term, span) : decimal(term, span);
    }

    /** An integer that is zero when the term is. */
    Term condition(Term term, Span span) {
        Type type = term.type();
        if (type instanceof IntegerType || type == NullType.NULL) {
            return type instanceof IntegerType ? term : integer(term, span);
        }
        if (type instanceof RealType) {
            return Terms.operator("compareReals", span, term, real(Terms.integer(0), span));
        }
        if (!(type instanceof DecimalType)) {
            throw expected("a condition", term, span);
        }
        return cast(IntegerType.LONG, "signum", span, term);
    }

    private Term toString(Term term, StringType type, boolean isCast, Span span) {
        Term text = text(term, type.encoding(), span);
        if (!type.extent().isFixed() && type.maximumLength() == Extent.UNLIMITED) {
            return text;
        }
        boolean mayCut = type.extent().isFixed() && (isCast || cutsStrings);
        return cast(type, "fitText", span, text, Terms.helper(type), Terms.flag(mayCut));
    }

    private Term toDecimal(Term term, DecimalType type, boolean isCast, Span span) {
        boolean isUnbounded = DecimalFormats.isUnbounded(type);
        if (term.type() instanceof StringType || term.type() instanceof MomentType) {
            return cast(type, "textToDecimal", span, text(term, span), Terms.helper(type), Terms.flag(isCast));
        }
        Term decimal = decimal(term, span);
        if (!isUnbounded) {
            return Terms.apply(type, DecimalFormats.class, "fit", span, decimal, Terms.helper(type));
        }
        if (term.type() instanceof IntegerType) {
            return decimal;
        }
        return type.scale() == DecimalType.FREE
                ? cast(type, "decimalValue", span, decimal)
                : cast(type, "roundDecimal", span, decimal, Terms.integer(type.scale()));
    }

    private @Nullable Term toMoment(Term term, MomentType type, Span span) {
        if (term.type() instanceof StringType) {
            return cast(type, "keepText", span, text(term, span));
        }
        if (term.type() instanceof DecimalType) {
            return cast(type, "decimalToMoment", span, term);
        }
        if (term.type() instanceof RealType) {
            return null;
        }
        Term moment = moment(term, span);
        MomentType from = (MomentType) moment.type();
        if (from.format().sameAs(type.format())) {
            return moment;
        }
        boolean keepsAll = !from.isDatetime() && type.format().hasWholeDate();
        return cast(type, keepsAll ? "sameMoment" : "partOfMoment", span, moment);
    }

    private Term toRecord(Term term, RecordType type, Target target, Span span) {
        if (type.isUnion()) {
            throw span.invalid("a union takes another of its type, or one member, as in [union name value]");
        }
        List<Step> steps = new ArrayList<>();
        Term source = Terms.once(term, steps);
        return new Term.Block(steps, Terms.unlessNull(source, byName(source, target, null, span)));
    }

    /** A record whose fields come from their namesakes in a record that is a path. */
    Term byName(Term source, Target target, @Nullable String rule, Span span) {
        report(source.type(), target.type());
        RecordType from = (RecordType) source.type();
        return Records.build((RecordType) target.type(), rule, span, target.outer(), (field, around) -> {
            int index = from.indexOf(field.name());
            if (index < 0) {
                return null;
            }
            try {
                return new Records.Given(
                        convert(
                                new Term.FieldRead(source, index, from.field(index), span),
                                target.part(field.type()).within(around),
                                span),
                        span);
            } catch (InvalidDmlException mismatch) {
                throw span.invalid("in field '" + field.name() + "', "
                        + mismatch.diagnostics().get(0).message());
            }
        });
    }

    private Term toVector(Term term, VectorType type, Target target, Span span) {
        Term elements = convertElements(term, target.part(type.element()), span);
        if (!type.extent().isFixed()) {
            return elements;
        }
        return cast(
                type,
                "requireLength",
                span,
                elements,
                Terms.integer(type.extent().size()));
    }

    private Term convertElements(Term term, Target target, Span span) {
        Type from = ((VectorType) term.type()).element();
        VectorType type = VectorType.of(target.type());
        Variable element = Terms.alias(from);
        Term converted = convert(element.read(), target, span);
        if (Trees.withoutRetyping(converted) instanceof Term.Read) {
            return term;
        }
        if (term instanceof Term.Constant constant) {
            VectorRegister values = (VectorRegister) constant.value();
            List<Term> elements = new ArrayList<>();
            for (int index = 0; index < values.length(); index++) {
                elements.add(convert(Terms.constant(from, values.element(index)), target, span));
            }
            return Terms.vector(type, elements, span);
        }
        List<Step> steps = new ArrayList<>();
        Term source = Terms.once(term, steps);
        Variable result = Terms.temporary(type);
        steps.add(new Step.Assign(result, Terms.emptyVector(type)));
        steps.addAll(Terms.forEach(source, element, List.of(new Step.Append(result, converted, span)), span));
        return new Term.Block(steps, Terms.unlessNull(source, result.read()));
    }
}
