package headwater.dml.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import headwater.dml.syntax.Expression;
import headwater.dml.syntax.Word;
import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Encoding;
import headwater.dml.type.Field;
import headwater.dml.type.Literals;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Term;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.TextRegister;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Types literals, which take their shape from the target where there is one. */
final class LiteralChecker {
    private final Checker checker;

    LiteralChecker(Checker checker) {
        this.checker = checker;
    }

    static Term number(Span span) {
        String text = span.text();
        try {
            if (text.startsWith("0x") || text.startsWith("0X")) {
                return Terms.integer(Long.parseUnsignedLong(text.substring(2), 16));
            }
            if (text.indexOf('e') >= 0 || text.indexOf('E') >= 0) {
                double value = Double.parseDouble(text);
                if (Double.isFinite(value)) {
                    return Terms.constant(RealType.DOUBLE, new RealRegister().set(value));
                }
            } else if (text.length() <= DecimalRegister.MOST_DIGITS) {
                byte[] digits = (text.endsWith("d") ? text.substring(0, text.length() - 1) : text).getBytes(ISO_8859_1);
                DecimalRegister value = new DecimalRegister();
                value.view(digits, 0, digits.length);
                value.setValue(value);
                boolean isInteger = value.big == null && text.indexOf('.') < 0 && !text.endsWith("d");
                return isInteger ? Terms.integer(value.unscaled) : Terms.constant(DecimalType.ANY, value);
            }
        } catch (NumberFormatException tooLarge) {
            // Reported below, like the other kinds of number.
        }
        throw span.invalid("this number is too large");
    }

    /** In its own character set if it names one, else in the target's, so that its raw bytes stay as they are. */
    Term string(Expression.StringLiteral literal, @Nullable Target target) {
        Encoding wanted = target != null && target.type() instanceof StringType string
                ? string.encoding()
                : checker.defaultEncoding;
        Encoding encoding =
                literal.charset() == null ? wanted : ScalarTypes.encoding(literal.charset(), literal.span());
        if (literal.charset() == null && Literals.encode(literal.value(), encoding) == null) {
            encoding = Encoding.UTF_8;
        }
        byte[] bytes = ScalarTypes.encode(literal.value(), encoding, literal.span());
        TextRegister value = new TextRegister(encoding);
        value.copyText(bytes, 0, bytes.length);
        return Terms.constant(StringType.of(encoding), value);
    }

    static @Nullable Target elementOf(@Nullable Target target) {
        return target != null && target.type() instanceof VectorType vector ? target.part(vector.element()) : null;
    }

    Term vector(Expression.VectorLiteral literal, Scope scope, @Nullable Target target) {
        Alternatives elements = new Alternatives(checker, elementOf(target), literal.span());
        for (Expression element : literal.elements()) {
            elements.add(element, scope);
        }
        return Terms.vector(VectorType.of(elements.type()), elements.converted(), literal.span());
    }

    Term record(Expression.RecordLiteral literal, Scope scope, @Nullable Target target) {
        RecordType wanted = target != null && target.type() instanceof RecordType record ? record : null;
        Map<String, Records.Given> values = new HashMap<>();
        List<Field> fields = new ArrayList<>();
        for (int index = 0; index < literal.names().size(); index++) {
            Word name = literal.names().get(index);
            Expression expression = literal.values().get(index);
            Term value = wanted == null
                    ? checker.expressions.infer(expression, scope)
                    : checker.expressions.coerce(
                            expression,
                            scope,
                            requireNonNull(target)
                                    .part(wanted.field(Records.indexOf(wanted, name.text(), name.span()))
                                            .type()));
            if (values.put(name.text(), new Records.Given(value, expression.span())) != null) {
                throw name.span().invalid("field '" + name.text() + "' is given twice");
            }
            fields.add(Field.nullable(name.text(), value.type()).declaredAt(name.span()));
            checker.report(name.span(), wanted == null ? fields.get(index) : wanted.field(wanted.indexOf(name.text())));
        }
        return Records.build(
                wanted != null ? wanted : new RecordType(fields, false),
                null,
                literal.span(),
                null,
                (field, around) -> values.get(field.name()));
    }
}
