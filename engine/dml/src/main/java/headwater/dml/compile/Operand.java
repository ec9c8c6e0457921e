package headwater.dml.compile;

import headwater.dml.type.DecimalType;
import headwater.dml.type.MomentType;
import headwater.dml.type.RealType;
import headwater.dml.type.RecordType;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.IntegerRegister;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.RecordRegister;
import headwater.dml.value.TextRegister;
import headwater.dml.value.VectorRegister;

/** A value that generated code can push at any time: a local, an object of the frame, or a number. */
record Operand(Kind kind, Class<?> javaType, long number) {
    static final Operand NULL = new Operand(Kind.NULL, Object.class, 0);

    /** What the number is. */
    enum Kind {
        /** The index of a local variable. */
        LOCAL,
        /** The index of a part of the frame. */
        PART,
        /** The value itself, or a double's bits. */
        NUMBER,
        NULL
    }

    static Operand of(long value) {
        return new Operand(Kind.NUMBER, long.class, value);
    }

    static Operand ofInt(int value) {
        return new Operand(Kind.NUMBER, int.class, value);
    }

    static Operand ofDouble(double value) {
        return new Operand(Kind.NUMBER, double.class, Double.doubleToRawLongBits(value));
    }

    /** How generated code holds a value of the type. Integers and reals need a register only to be stored. */
    static Class<?> javaType(Type type) {
        Class<?> register = registerType(type);
        return register == IntegerRegister.class
                ? long.class
                : register == RealRegister.class ? double.class : register;
    }

    static Class<?> registerType(Type type) {
        if (type instanceof StringType) {
            return TextRegister.class;
        }
        if (type instanceof DecimalType) {
            return DecimalRegister.class;
        }
        if (type instanceof MomentType) {
            return MomentRegister.class;
        }
        if (type instanceof RecordType) {
            return RecordRegister.class;
        }
        if (type instanceof VectorType) {
            return VectorRegister.class;
        }
        return type instanceof RealType ? RealRegister.class : IntegerRegister.class;
    }
}
