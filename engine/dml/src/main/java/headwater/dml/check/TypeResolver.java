package headwater.dml.check;

import headwater.dml.bytes.ByteSink;
import headwater.dml.codec.Codec;
import headwater.dml.syntax.Expression;
import headwater.dml.syntax.TypeSyntax;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Extent;
import headwater.dml.type.Field;
import headwater.dml.type.Formula;
import headwater.dml.type.IntegerType;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Term;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import headwater.dml.value.VectorRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns written types into types: records, vectors, and the extents of everything. */
final class TypeResolver {
    private static final int MOST_FIELDS = 100_000;
    private static final int DEEPEST = 1001;

    private final Checker checker;
    private final IdentityHashMap<TypeSyntax, Type> resolved = new IdentityHashMap<>();
    private final IdentityHashMap<Type, Bulk> bulks = new IdentityHashMap<>();

    /** Named types can make a short text stand for a huge or very deep type. */
    private record Bulk(long fields, int depth) {}

    TypeResolver(Checker checker) {
        this.checker = checker;
    }

    Type resolve(TypeSyntax syntax) {
        Type type = resolved.get(syntax);
        if (type == null) {
            type = resolve(syntax, Prefixes.defaults(checker.defaultEncoding), null);
            resolved.put(syntax, type);
        }
        return type;
    }

    private Type resolve(TypeSyntax syntax, Prefixes inherited, @Nullable EarlierFields visible) {
        if (syntax instanceof TypeSyntax.Simple simple) {
            if (ScalarTypes.WORDS.contains(simple.name())) {
                return new ScalarTypes(checker, simple, inherited.with(simple.prefixes()), visible).resolve();
            }
            Type named = checker.definitions.type(simple.name(), simple.span());
            if (!simple.parentheses().isEmpty()) {
                throw simple.parentheses()
                        .get(0)
                        .span()
                        .invalid("the named type '" + simple.name() + "' takes no size or options");
            }
            return named;
        }
        if (syntax instanceof TypeSyntax.Repeated repeated) {
            Type element = resolve(repeated.element(), inherited, visible);
            return measured(
                    new VectorType(element, length(repeated, inherited, visible)), List.of(element), syntax.span());
        }
        TypeSyntax.Fields record = (TypeSyntax.Fields) syntax;
        EarlierFields fields = new EarlierFields(visible);
        addFields(record.items(), record, inherited.with(record.prefixes()), fields, null);
        List<Type> parts = new ArrayList<>();
        for (Field field : fields.fields) {
            parts.add(field.type());
        }
        return measured(new RecordType(fields.fields, record.isUnion()), parts, syntax.span());
    }

    private Type measured(Type type, List<Type> parts, Span span) {
        long fields = 0;
        int depth = 0;
        for (Type part : parts) {
            Bulk bulk = bulks.get(part);
            fields += bulk == null ? 1 : 1 + bulk.fields();
            depth = Math.max(depth, bulk == null ? 0 : bulk.depth());
        }
        if (fields > MOST_FIELDS || depth == DEEPEST) {
            throw span.invalid(
                    depth == DEEPEST
                            ? "the type is nested too deeply"
                            : "a type cannot have more than " + MOST_FIELDS + " fields in all");
        }
        bulks.put(type, new Bulk(fields, depth + 1));
        return type;
    }

    private Extent length(TypeSyntax.Repeated vector, Prefixes prefixes, @Nullable EarlierFields visible) {
        TypeSyntax.Written length = vector.length();
        if (length == null) {
            return Extent.OPEN;
        }
        if (vector.isDelimited()) {
            return delimiter(length.expression(), prefixes.encoding());
        }
        Extent extent = extent(length, prefixes, Encoding.BYTES, visible);
        if (extent.isDelimited()) {
            throw length.whole()
                    .invalid("expected a length; for a delimited vector write [delimiter == "
                            + length.whole().text() + "]");
        }
        if (extent.size() > VectorRegister.MOST_ELEMENTS) {
            throw length.whole()
                    .invalid("a vector cannot have more than " + VectorRegister.MOST_ELEMENTS + " elements");
        }
        return extent;
    }

    private Extent delimiter(Expression expression, Encoding encoding) {
        byte[] bytes =
                ScalarTypes.encode(checker.constants.text(expression, "a delimiter"), encoding, expression.span());
        return Extent.delimited(bytes.length == 0 ? new byte[encoding.unit()] : bytes);
    }

    /** A size, a delimiter, the type of a length prefix, or an expression over earlier fields. */
    Extent extent(TypeSyntax.Written size, Prefixes prefixes, Encoding encoding, @Nullable EarlierFields visible) {
        Expression expression = size.expression();
        Span span = expression.span();
        if (expression instanceof Expression.StringLiteral) {
            return delimiter(expression, encoding);
        }
        CheckedFormula.Builder formula = new CheckedFormula.Builder(visible);
        Type prefix = expression instanceof Expression.TypeOperand operand
                ? resolve(operand.type(), prefixes.forLength(), null)
                : checker.expressions.typeNamedBy(expression, formula.scope);
        if (prefix != null) {
            boolean isCount = prefix instanceof IntegerType
                    || (prefix instanceof DecimalType decimal
                            && (decimal.extent().isFixed() || decimal.extent().isDelimited()));
            if (!isCount) {
                throw span.invalid("a length must be an integer, or a fixed or delimited decimal");
            }
            return Extent.prefixed(prefix);
        }
        Term term = checker.expressions.infer(expression, formula.scope);
        if (formula.readsFields()) {
            return Extent.computed(formula.build(size.whole(), checker.conversions.integer(term, span), checker.host));
        }
        if (term.type() instanceof StringType) {
            return delimiter(expression, encoding);
        }
        return Extent.fixed(
                encoding.unit() * checker.constants.integer(term, span, 0, Extent.LARGEST / encoding.unit(), "a size"));
    }

    private void addFields(
            List<TypeSyntax.Item> items,
            TypeSyntax.Fields record,
            Prefixes prefixes,
            EarlierFields fields,
            Field.@Nullable Guard guard) {
        for (TypeSyntax.Item item : items) {
            try {
                addItem(item, record, prefixes, fields, guard);
            } catch (InvalidDmlException mistake) {
                checker.mistakes.passOver(mistake);
            }
        }
    }

    private void addItem(
            TypeSyntax.Item item,
            TypeSyntax.Fields record,
            Prefixes prefixes,
            EarlierFields fields,
            Field.@Nullable Guard guard) {
        if (item instanceof TypeSyntax.FieldItem declared) {
            Field field = field(declared, resolve(declared.type(), prefixes, fields), fields, guard)
                    .declaredAt(declared.name().span());
            checker.report(declared.name().span(), field);
            if (record.isUnion()) {
                requireMember(field, declared.name().span());
            }
            fields.add(field, declared.name().span());
        } else {
            TypeSyntax.ConditionalItem conditional = (TypeSyntax.ConditionalItem) item;
            CheckedFormula.Builder builder = new CheckedFormula.Builder(fields);
            Term test = checker.expressions.condition(conditional.condition().expression(), builder.scope);
            Formula condition = builder.build(conditional.condition().whole(), test, checker.host);
            addFields(conditional.then(), record, prefixes, fields, new Field.Guard(condition, true, guard));
            addFields(conditional.otherwise(), record, prefixes, fields, new Field.Guard(condition, false, guard));
        }
    }

    private static void requireMember(Field field, Span span) {
        Codec codec = Codec.of(field.type());
        if (codec.fixedSize() < 0
                || codec.hasFormulas()
                || field.hasNullFlag()
                || field.guard() != null
                || field.computation() != null) {
            throw span.invalid(
                    "a member of a union must have a fixed size, and no condition, formula or hidden NULL flag");
        }
    }

    private Field field(TypeSyntax.FieldItem declared, Type type, EarlierFields fields, Field.@Nullable Guard guard) {
        String name = declared.name().text();
        TypeSyntax.Written value = declared.value();
        if (value == null) {
            if (declared.isComputed()) {
                throw declared.name().span().invalid("the computed field '" + name + "' needs '=' and an expression");
            }
            return new Field(name, type, null, false, null, guard, null);
        }
        if (!declared.isComputed() && value.expression() instanceof Expression.NullLiteral literal) {
            String marker = literal.marker() == null ? null : marker(literal.marker(), type);
            return new Field(name, type, marker, marker == null, null, guard, null);
        }
        CheckedFormula.Builder builder = new CheckedFormula.Builder(fields);
        Term term = checker.expressions.coerce(value.expression(), builder.scope, Target.of(type));
        if (declared.isComputed()) {
            return new Field(name, type, null, false, null, guard, builder.build(value.whole(), term, checker.host));
        }
        if (value.expression() instanceof Expression.StringLiteral
                || value.expression() instanceof Expression.NumberLiteral) {
            // A literal that does not fit is a mistake in the format, not in some record.
            requireWritable(checker.constants.value(term, value.whole()), type, value.whole());
        }
        return new Field(name, type, null, false, builder.build(value.whole(), term, checker.host), guard, null);
    }

    private static byte[] requireWritable(Register value, Type type, Span span) {
        Codec codec = Codec.of(type);
        ByteSink sink = new ByteSink(0);
        try {
            if (!codec.hasFormulas()) {
                codec.writeBytes(value, sink);
            }
        } catch (DmlException failure) {
            throw span.invalid(failure.reason());
        }
        return Arrays.copyOf(sink.data, sink.size);
    }

    private String marker(Expression expression, Type type) {
        Span span = expression.span();
        if (!Types.isScalar(type)) {
            throw span.invalid(
                    Types.describe(type) + " can be declared '= NULL', but not with a value that stands for NULL");
        }
        Encoding encoding = Types.encoding(type);
        int size = Codec.of(type).fixedSize();
        Term term = checker.expressions.infer(expression, Scope.empty());
        if (!(term.type() instanceof StringType)) {
            Type written = size >= 0 ? type : StringType.of(encoding);
            Term converted = checker.conversions.convert(checker.conversions.convert(term, type, span), written, span);
            byte[] bytes = requireWritable(checker.constants.value(converted, span), written, span);
            return Literals.decode(bytes, 0, size >= 0 ? size : bytes.length - encoding.unit(), encoding);
        }
        String marker = checker.constants.text(expression, "the value that stands for NULL");
        int length = ScalarTypes.encode(marker, encoding, span).length;
        if (size >= 0 && (length > size || (length < size && Types.textExtent(type) == null))) {
            throw span.invalid("the value that stands for NULL has " + length + " bytes, but the field has " + size);
        }
        return marker;
    }
}
