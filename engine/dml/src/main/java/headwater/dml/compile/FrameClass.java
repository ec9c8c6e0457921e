package headwater.dml.compile;

import headwater.dml.codec.Codec;
import headwater.dml.function.Context;
import headwater.dml.text.Span;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Variable;
import headwater.dml.value.Register;
import java.lang.reflect.Constructor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A generated class, and how to make the objects that each of its frames holds. */
record FrameClass(Constructor<?> constructor, List<Part> parts, int references, List<Site> sites) {
    /** Where an error was raised. */
    record Site(Span span, @Nullable String rule) {}

    /** Where an object of a frame comes from. */
    enum Origin {
        /** The subject itself. */
        SHARED,
        /** A new register from a codec. */
        REGISTER,
        /** The machine's register for a variable. */
        GLOBAL,
        /** The register that the caller of an entry point gave, by its index. */
        ARGUMENT,
        /** The call stack of a procedure. */
        STACK,
        /** The context, or a new instance of a class. */
        STATE
    }

    /** An object that the generated code uses. */
    record Part(Origin origin, Object subject) {}

    Frame newFrame(Machine machine, List<Register> arguments) {
        try {
            Object[] objects = new Object[parts.size()];
            for (int index = 0; index < objects.length; index++) {
                Object subject = parts.get(index).subject();
                objects[index] = switch (parts.get(index).origin()) {
                    case SHARED -> subject;
                    case REGISTER -> ((Codec) subject).newRegister();
                    case GLOBAL -> machine.register((Variable) subject);
                    case ARGUMENT -> arguments.get((Integer) subject);
                    case STACK -> machine.stack((Procedure) subject);
                    case STATE ->
                        subject == Context.class
                                ? machine.context
                                : ((Class<?>) subject).getConstructor().newInstance();
                };
            }
            return (Frame) constructor.newInstance(this, objects);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("a generated class could not be instantiated", impossible);
        }
    }
}
