package headwater.dml.compile;

import headwater.dml.text.Span;
import headwater.dml.value.DmlException;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Collects the methods, parts and error sites of one generated class, and defines it. */
final class ClassBuilder {
    static final String NAME = "headwater/dml/compile/Generated";
    static final String FRAME = "headwater/dml/compile/Frame";

    /** Parts beyond these stay in an array, which keeps the constructor and the constant pool small. */
    private static final int PARTS_IN_FIELDS = 1000;

    private static final String PARTS = "[Ljava/lang/Object;";

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<FrameClass.Part> parts = new ArrayList<>();
    private final List<Class<?>> partTypes = new ArrayList<>();
    private final List<FrameClass.Site> sites = new ArrayList<>();
    private int methods;

    ClassBuilder() {
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, FRAME, null);
    }

    Operand part(FrameClass.Origin origin, Object subject, Class<?> type) {
        parts.add(new FrameClass.Part(origin, subject));
        partTypes.add(type);
        return new Operand(Operand.Kind.PART, type, parts.size() - 1);
    }

    int site(Span span, @Nullable String rule) {
        sites.add(new FrameClass.Site(span, rule));
        return sites.size() - 1;
    }

    String newMethodName() {
        return "part" + methods++;
    }

    MethodVisitor method(String name, String descriptor) {
        return writer.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null);
    }

    void loadPart(MethodVisitor code, int index) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        if (index < PARTS_IN_FIELDS) {
            code.visitFieldInsn(
                    Opcodes.GETFIELD,
                    NAME,
                    "field" + index,
                    partTypes.get(index).descriptorString());
        } else {
            code.visitFieldInsn(Opcodes.GETFIELD, NAME, "parts", PARTS);
            loadFromArray(code, index);
        }
    }

    private void loadFromArray(MethodVisitor code, int index) {
        MethodBuilder.pushInt(code, index);
        code.visitInsn(Opcodes.AALOAD);
        code.visitTypeInsn(Opcodes.CHECKCAST, MethodBuilder.internalName(partTypes.get(index)));
    }

    FrameClass define(String function, int references) {
        writeConstructor();
        try {
            // A hidden class can be unloaded, which matters to an editor that compiles as the user types.
            Class<?> defined = MethodHandles.lookup()
                    .defineHiddenClass(writer.toByteArray(), true)
                    .lookupClass();
            return new FrameClass(defined.getDeclaredConstructors()[0], parts, references, sites);
        } catch (ClassTooLargeException | MethodTooLargeException tooLarge) {
            throw DmlException.abort("'" + function + "' is too large to compile; divide it into several functions");
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("a generated class could not be defined", impossible);
        }
    }

    private void writeConstructor() {
        String description = FrameClass.class.descriptorString();
        MethodVisitor code = method("<init>", "(" + description + PARTS + ")V");
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, FRAME, "<init>", "(" + description + ")V", false);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, 2);
        putField(code, "parts", PARTS);
        for (int index = 0; index < Math.min(PARTS_IN_FIELDS, parts.size()); index++) {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(Opcodes.ALOAD, 2);
            loadFromArray(code, index);
            putField(code, "field" + index, partTypes.get(index).descriptorString());
        }
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
    }

    private void putField(MethodVisitor code, String name, String descriptor) {
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, name, descriptor, null, null);
        code.visitFieldInsn(Opcodes.PUTFIELD, NAME, name, descriptor);
    }
}
