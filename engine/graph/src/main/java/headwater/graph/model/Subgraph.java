package headwater.graph.model;

/** The graph inside a box of type {@value #TYPE}. */
public sealed interface Subgraph {
    String TYPE = "subgraph";

    record Embedded(Graph graph) implements Subgraph {}

    /** A graph file, which many boxes can share. Its path may use parameters, and resolves against the sandbox. */
    record Linked(String path) implements Subgraph {}
}
