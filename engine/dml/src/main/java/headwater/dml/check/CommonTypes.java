package headwater.dml.check;

import headwater.dml.text.Span;
import headwater.dml.type.DecimalType;
import headwater.dml.type.Field;
import headwater.dml.type.IntegerType;
import headwater.dml.type.MomentType;
import headwater.dml.type.NullType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.type.VectorType;
import headwater.dml.typed.Term;
import java.util.ArrayList;
import java.util.List;

/** The type in which values of two types meet. */
final class CommonTypes {
    private CommonTypes() {}

    /** For the branches of a choice or the elements of a vector: a string wins over a number or a date. */
    static Type of(List<Term> terms, Span span) {
        Type common = NullType.NULL;
        for (Term term : terms) {
            common = of(common, term.type(), span);
        }
        return common;
    }

    static Type of(Type left, Type right, Span span) {
        if (left == NullType.NULL || right == NullType.NULL) {
            return left == NullType.NULL ? right : left;
        }
        if (Types.same(left, right)) {
            return left;
        }
        if (left instanceof VectorType one && right instanceof VectorType other) {
            return VectorType.of(of(one.element(), other.element(), span));
        }
        if (left instanceof RecordType one
                && right instanceof RecordType other
                && one.names().equals(other.names())) {
            List<Field> fields = new ArrayList<>();
            for (Field field : one.fields()) {
                fields.add(Field.nullable(
                                field.name(),
                                of(
                                        field.type(),
                                        other.field(other.indexOf(field.name())).type(),
                                        span))
                        .declaredAt(field.declaration()));
            }
            return new RecordType(fields, false);
        }
        if (Types.isNumber(left) && Types.isNumber(right)) {
            return number(left, right);
        }
        if (left instanceof MomentType one && right instanceof MomentType other) {
            return moment(one, other);
        }
        if (Types.isScalar(left)
                && Types.isScalar(right)
                && (left instanceof StringType || right instanceof StringType)) {
            return Types.encoding(left) == Types.encoding(right) ? StringType.of(Types.encoding(left)) : StringType.ANY;
        }
        if (left instanceof RecordType && right instanceof RecordType) {
            throw span.invalid("these records have different fields");
        }
        throw span.invalid(
                Types.describe(left) + " and " + Types.describe(right) + " have no type in common; cast one of them");
    }

    /** For a comparison: a string that meets a number or a date is read as one. */
    static Type compared(Type left, Type right, Span span) {
        if (left instanceof StringType one && right instanceof StringType) {
            return StringType.of(one.encoding());
        }
        if (left instanceof MomentType one && right instanceof MomentType other) {
            return Types.same(left, right)
                    ? left
                    : one.format().hasZone() || other.format().hasZone() ? MomentType.ZONED : moment(one, other);
        }
        if (left instanceof VectorType one && right instanceof VectorType other) {
            return VectorType.of(compared(one.element(), other.element(), span));
        }
        if (!Types.isScalar(left) || !Types.isScalar(right) || left == NullType.NULL || right == NullType.NULL) {
            return of(left, right, span);
        }
        if (left instanceof MomentType || right instanceof MomentType) {
            return left instanceof MomentType ? left : right;
        }
        Type number = number(left, right);
        boolean needsWholeRange = IntegerType.isUnsignedLong(left) || IntegerType.isUnsignedLong(right);
        return number instanceof IntegerType && needsWholeRange ? DecimalType.ANY : number;
    }

    /** The type of arithmetic on two numbers or strings. */
    static Type number(Type left, Type right) {
        if (left instanceof RealType || right instanceof RealType) {
            return RealType.DOUBLE;
        }
        return left instanceof IntegerType && right instanceof IntegerType ? IntegerType.LONG : DecimalType.ANY;
    }

    private static Type moment(MomentType left, MomentType right) {
        if (left.format().sameAs(right.format()) && left.isDatetime() == right.isDatetime()) {
            return left;
        }
        if (left.format().hasZone() || right.format().hasZone()) {
            return MomentType.ZONED;
        }
        return left.isDatetime() || right.isDatetime() ? MomentType.DATETIME : MomentType.DATE;
    }
}
