package headwater.dml.compile;

import headwater.dml.bytes.RecordBuffer;
import headwater.dml.value.DmlException;
import headwater.dml.value.Register;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes one generated method. The operand stack is empty between calls of this class, and every value has a local of
 * its own, so code can jump or catch at any point. All methods take the output buffer and the index of its first end.
 */
final class MethodBuilder {
    static final Operand THIS = new Operand(Operand.Kind.LOCAL, Frame.class, 0);
    static final Operand OUT = new Operand(Operand.Kind.LOCAL, RecordBuffer.class, 1);
    static final Operand FIRST_END = new Operand(Operand.Kind.LOCAL, int.class, 2);

    private static final Operand SITE = new Operand(Operand.Kind.LOCAL, int.class, 3);
    private static final String ERROR = internalName(DmlException.class);

    /** The JIT refuses methods over 8 KB, and stops inlining into one well before that. */
    private static final int MOST_NODES = 64;

    final String name;

    /** Where each labelled group of this method ends. */
    final Map<Integer, Label> exits = new HashMap<>();

    private final ClassBuilder owner;
    private final Class<?> returns;
    private final MethodVisitor code;
    private final Label start = new Label();
    private int nextLocal = 4;
    private int nodes;

    MethodBuilder(ClassBuilder owner, String name, Class<?> returns, int firstSite) {
        this.owner = owner;
        this.name = name;
        this.returns = returns;
        code = owner.method(name, descriptor());
        setSite(firstSite);
        code.visitLabel(start);
    }

    static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    private String descriptor() {
        return "(" + RecordBuffer.class.descriptorString() + "I)" + returns.descriptorString();
    }

    boolean returnsLabel() {
        return returns == int.class;
    }

    void countNodes(int count) {
        nodes += count;
    }

    boolean isFull() {
        return nodes > MOST_NODES;
    }

    /** Errors from here on belong to that site. */
    void setSite(int site) {
        move(SITE, Operand.ofInt(site));
    }

    Operand newLocal(Class<?> type) {
        Operand local = new Operand(Operand.Kind.LOCAL, type, nextLocal);
        nextLocal += type == long.class || type == double.class ? 2 : 1;
        return local;
    }

    void move(Operand local, Operand value) {
        push(value);
        pop(local);
    }

    private static int opcode(Class<?> type, int forInt) {
        return org.objectweb.asm.Type.getType(type).getOpcode(forInt);
    }

    private void push(Operand value) {
        switch (value.kind()) {
            case LOCAL -> code.visitVarInsn(opcode(value.javaType(), Opcodes.ILOAD), (int) value.number());
            case PART -> owner.loadPart(code, (int) value.number());
            case NULL -> code.visitInsn(Opcodes.ACONST_NULL);
            case NUMBER -> {
                if (value.javaType() == double.class) {
                    code.visitLdcInsn(Double.longBitsToDouble(value.number()));
                } else if (value.javaType() == int.class) {
                    pushInt(code, (int) value.number());
                } else if (value.number() == (short) value.number()) {
                    pushInt(code, (int) value.number());
                    code.visitInsn(Opcodes.I2L);
                } else {
                    code.visitLdcInsn(value.number());
                }
            }
        }
    }

    static void pushInt(MethodVisitor code, int value) {
        if (value == (short) value) {
            code.visitIntInsn(Opcodes.SIPUSH, value);
        } else {
            code.visitLdcInsn(value);
        }
    }

    private Operand pop(Operand local) {
        code.visitVarInsn(opcode(local.javaType(), Opcodes.ISTORE), (int) local.number());
        return local;
    }

    /** Calls a method, whose receiver is the first operand unless it is static. A boolean result is an int. */
    Operand call(Class<?> type, String method, Operand... operands) {
        return call(Methods.named(type, method), List.of(operands));
    }

    Operand call(Method method, List<Operand> operands) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Class<?>[] parameters = method.getParameterTypes();
        for (int index = 0; index < operands.size(); index++) {
            push(operands.get(index));
            if (operands.get(index).javaType() == long.class && parameters[isStatic ? index : index - 1] == int.class) {
                code.visitInsn(Opcodes.L2I);
            }
        }
        code.visitMethodInsn(
                isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
                internalName(method.getDeclaringClass()),
                method.getName(),
                org.objectweb.asm.Type.getMethodDescriptor(method),
                false);
        Class<?> result = method.getReturnType();
        return result == void.class ? Operand.ofInt(0) : pop(newLocal(result == boolean.class ? int.class : result));
    }

    /** Calls another method of the generated class. */
    Operand call(MethodBuilder other) {
        push(THIS);
        push(OUT);
        push(FIRST_END);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ClassBuilder.NAME, other.name, other.descriptor(), false);
        return pop(newLocal(other.returns));
    }

    /** Widens an int to a long, or casts a reference. */
    Operand as(Class<?> type, Operand value) {
        if (value.javaType() == type) {
            return value;
        }
        push(value);
        if (type == long.class) {
            code.visitInsn(Opcodes.I2L);
        } else {
            code.visitTypeInsn(Opcodes.CHECKCAST, internalName(type));
        }
        return pop(newLocal(type));
    }

    Operand getField(Operand object, Class<?> declaring, String field, Class<?> type) {
        push(object);
        code.visitFieldInsn(Opcodes.GETFIELD, internalName(declaring), field, type.descriptorString());
        return pop(newLocal(type == boolean.class ? int.class : type));
    }

    Operand reference(int index) {
        push(THIS);
        code.visitFieldInsn(Opcodes.GETFIELD, ClassBuilder.FRAME, "references", Register[].class.descriptorString());
        pushInt(code, index);
        code.visitInsn(Opcodes.AALOAD);
        return pop(newLocal(Register.class));
    }

    /** The index in the output's bounds that takes the end of a slot. */
    Operand slotEnd(int slot) {
        push(FIRST_END);
        pushInt(code, slot);
        code.visitInsn(Opcodes.IADD);
        return pop(newLocal(int.class));
    }

    void mark(Label label) {
        code.visitLabel(label);
    }

    void jump(Label target) {
        code.visitJumpInsn(Opcodes.GOTO, target);
    }

    /** Jumps if a number is zero or a reference is null. */
    void jumpIfZero(Operand value, Label target) {
        test(value, value.javaType().isPrimitive() ? Opcodes.IFEQ : Opcodes.IFNULL, target);
    }

    void jumpUnlessZero(Operand value, Label target) {
        test(value, value.javaType().isPrimitive() ? Opcodes.IFNE : Opcodes.IFNONNULL, target);
    }

    private void test(Operand value, int opcode, Label target) {
        push(value);
        if (value.javaType() == long.class) {
            code.visitInsn(Opcodes.LCONST_0);
            code.visitInsn(Opcodes.LCMP);
        }
        code.visitJumpInsn(opcode, target);
    }

    void jumpIfEqual(Operand value, long constant, Label target) {
        push(value);
        if (value.javaType() == int.class) {
            code.visitInsn(Opcodes.I2L);
        }
        push(Operand.of(constant));
        code.visitInsn(Opcodes.LCMP);
        code.visitJumpInsn(Opcodes.IFEQ, target);
    }

    void returnValue(Operand value) {
        push(value);
        code.visitInsn(opcode(returns, Opcodes.IRETURN));
    }

    void raise(Operand error) {
        push(error);
        code.visitInsn(Opcodes.ATHROW);
    }

    /** Starts the handler of errors raised since the label, and gives the error. The code before must have jumped away. */
    Operand catchSince(Label from) {
        Label handler = new Label();
        code.visitLabel(handler);
        // Declared only now, so that the handlers of inner ranges come first in the table.
        code.visitTryCatchBlock(from, handler, handler, ERROR);
        return pop(newLocal(DmlException.class));
    }

    /** Ends the method, whose every path must have returned. */
    void finish() {
        raise(call(Frame.class, "locate", THIS, catchSince(start), SITE));
        code.visitMaxs(0, 0);
    }
}
