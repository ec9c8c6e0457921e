package headwater.dml;

import headwater.dml.type.Type;

/** The value of a stand-alone expression. */
public record Evaluated(Type type, String literal, String text) {}
