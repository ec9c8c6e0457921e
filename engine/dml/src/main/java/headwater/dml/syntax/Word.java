package headwater.dml.syntax;

import headwater.dml.text.Span;

/** A name as it stands in the text. */
public record Word(String text, Span span) {}
