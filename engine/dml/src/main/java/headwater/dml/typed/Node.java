package headwater.dml.typed;

import java.util.List;

/** A term or a step. Nodes are compared by identity, never with {@code equals}. */
public sealed interface Node permits Term, Step {
    /** What it directly contains, which leaves out the functions that it calls. */
    List<? extends Node> children();
}
