package headwater.dml.function;

/** A parameter of a built-in that takes no argument: each place that calls it gets an object of its own, to reuse. */
public interface CallState {}
