package headwater.graph.resolved;

/**
 * Components that run together.
 *
 * @param name its number; {@code 0.1} is the part of phase 0 that follows a component's own checkpoint
 */
public record Phase(String name, boolean endsInCheckpoint) {}
