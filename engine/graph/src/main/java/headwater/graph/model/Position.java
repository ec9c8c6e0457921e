package headwater.graph.model;

/** The top left corner of something on the canvas, in pixels at 100%. */
public record Position(int x, int y) {}
