package headwater.app.diagram;

/** The phase that a box runs in, and whether that ends in a checkpoint. */
public record Phasing(int number, boolean endsInCheckpoint) {}
