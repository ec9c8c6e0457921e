package headwater.dml.function;

public final class VectorFunctions {}
