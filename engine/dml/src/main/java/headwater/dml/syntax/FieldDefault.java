package headwater.dml.syntax;

import java.util.List;

/** One item of a list such as {@code qty = 0; sale.code = ERROR("no code")}. */
public record FieldDefault(List<Word> path, Expression value) {}
