package headwater.dml.compile;

import headwater.dml.codec.Codec;
import headwater.dml.text.DeepStack;
import headwater.dml.type.Type;
import headwater.dml.typed.Node;
import headwater.dml.typed.Procedure;
import headwater.dml.typed.Term;
import headwater.dml.typed.Trees;
import headwater.dml.typed.Variable;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes of some procedures and of all that they call, each generated when it is first needed. Threads share it. */
public final class Code {
    /** How a generated class gets its arguments and gives its result. */
    enum Use {
        /** From another function, which binds the parameters. */
        CALLED,
        /** From Java, with argument registers that never change. */
        ENTRY,
        /** As an entry, but writing each field of the result straight into a buffer. */
        EMITTING
    }

    private final Set<Variable> globals = new LinkedHashSet<>();
    private final Map<Procedure, Map<Use, FrameClass>> classes = new HashMap<>();
    private final IdentityHashMap<Type, Codec> codecs = new IdentityHashMap<>();
    private final boolean assignsGlobals;
    private final boolean isStateless;

    public Code(List<Procedure> roots) {
        boolean assigns = false;
        boolean usesState = false;
        for (Node node : Trees.reachable(roots)) {
            Variable written = Trees.written(node);
            assigns |= written != null && written.kind() == Variable.Kind.GLOBAL;
            usesState |= node instanceof Term.State state && state.isStateful();
            if (node instanceof Term.Read read && read.variable().initialiser() != null) {
                globals.add(read.variable());
            }
        }
        assignsGlobals = assigns;
        isStateless = !assigns && !usesState;
    }

    public boolean isStateless() {
        return isStateless;
    }

    boolean assignsGlobals() {
        return assignsGlobals;
    }

    Set<Variable> globals() {
        return globals;
    }

    public Codec codec(Type type) {
        synchronized (codecs) {
            Codec codec = codecs.get(type);
            if (codec == null) {
                codec = Codec.of(type);
                codecs.put(type, codec);
            }
            return codec;
        }
    }

    /** Whether {@link Machine#emitter} can be used for the procedure. */
    public boolean canEmit(Procedure procedure) {
        Term result = procedure.body() instanceof Term.Block block ? block.result() : procedure.body();
        return result instanceof Term.Build build && !codec(build.type()).hasFormulas();
    }

    synchronized FrameClass frameClass(Procedure procedure, Use use) {
        Map<Use, FrameClass> known = classes.get(procedure);
        if (known == null) {
            known = new HashMap<>();
            classes.put(procedure, known);
        }
        FrameClass generated = known.get(use);
        if (generated == null) {
            generated = DeepStack.call(() -> new Emitter(this, procedure, use).generate());
            known.put(use, generated);
        }
        return generated;
    }
}
