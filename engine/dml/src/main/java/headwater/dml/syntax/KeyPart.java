package headwater.dml.syntax;

import java.util.List;

/** One field of a key, as written: its path, such as {@code sale.day}, and its modifiers. */
public record KeyPart(List<Word> path, List<Word> modifiers) {}
