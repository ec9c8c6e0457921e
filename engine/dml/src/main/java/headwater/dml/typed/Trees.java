package headwater.dml.typed;

import headwater.dml.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks typed trees without recursion, since they can be very deep. */
public final class Trees {
    private Trees() {}

    /** The node and all that it contains, parents first. */
    public static List<Node> nodes(Node root) {
        List<Node> nodes = new ArrayList<>(List.of(root));
        Set<Node> shared = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            if (!(node instanceof Step.Shared) || shared.add(node)) {
                nodes.addAll(node.children());
            }
        }
        return nodes;
    }

    /** The nodes of the procedures, of all that they call, and of the initialisers of the globals that they use. */
    public static List<Node> reachable(List<Procedure> roots) {
        List<Procedure> procedures = new ArrayList<>(roots);
        Set<Procedure> seen = new HashSet<>(roots);
        List<Node> all = new ArrayList<>();
        for (int index = 0; index < procedures.size(); index++) {
            Procedure procedure = procedures.get(index);
            if (!procedure.isDefined()) {
                throw Span.NOWHERE.invalid("'" + procedure.name() + "' is needed to work out one of its own types");
            }
            for (Node node : nodes(procedure.body())) {
                all.add(node);
                Procedure next = node instanceof Term.Invoke call
                        ? call.procedure()
                        : node instanceof Term.Read read ? read.variable().initialiser() : null;
                if (next != null && seen.add(next)) {
                    procedures.add(next);
                }
            }
        }
        return all;
    }

    /** The variable that this very node changes, if it does. */
    public static @Nullable Variable written(Node node) {
        if (node instanceof Step.Assign assign) {
            return root(assign.target());
        }
        if (node instanceof Step.Append append) {
            return append.vector();
        }
        return node instanceof Step.Bind bind ? bind.alias() : null;
    }

    /** The variable of which the term is the whole, a field or an element; otherwise null. */
    public static @Nullable Variable root(Term term) {
        Term part = term;
        while (part instanceof Term.FieldRead || part instanceof Term.ElementRead || part instanceof Term.Retyped) {
            part = (Term) part.children().get(0);
        }
        return part instanceof Term.Read read ? read.variable() : null;
    }

    public static Term withoutRetyping(Term term) {
        Term inner = term;
        while (inner instanceof Term.Retyped retyped) {
            inner = retyped.value();
        }
        return inner;
    }
}
