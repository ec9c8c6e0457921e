package headwater.dml.syntax;

import headwater.dml.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file is a sequence of. */
public sealed interface Definition {
    /** {@code include "path";} */
    record Include(Span span, String path) implements Definition {}

    /** A named type, a file's format, or both. */
    record TypeDefinition(@Nullable Word name, TypeSyntax type, boolean isFormat) implements Definition {}

    /** A constant or a global variable. */
    record Global(Statement.Declaration declaration, boolean isConstant) implements Definition {}

    /** {@code type output :: name(parameters) = begin body end;} */
    record Transform(
            Word name,
            Word output,
            @Nullable TypeSyntax result,
            List<Statement.Declaration> parameters,
            List<Statement> body)
            implements Definition {}
}
