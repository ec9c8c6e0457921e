package headwater.project.importing.ksh;

import headwater.project.importing.foreign.Wording;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A word of a shell command.
 *
 * @param source as it was written
 * @param pieces what it is made of, with its quotes taken off
 */
record Word(String source, List<Piece> pieces) {

    sealed interface Piece {}

    record Literal(String text) implements Piece {}

    /** {@code $NAME}, or {@code ${NAME:-fallback}}. */
    record Variable(String name, @Nullable Word fallback) implements Piece {}

    /** Whatever only a shell could work out, such as {@code $(date)}. */
    record Computed(String source) implements Piece {}

    /** With variables as our parameters. */
    String text(UnaryOperator<String> computed) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            if (piece instanceof Literal literal) {
                text.append(Wording.literal(literal.text()));
            } else if (piece instanceof Variable variable) {
                boolean runsOn = index + 1 < pieces.size()
                        && pieces.get(index + 1) instanceof Literal next
                        && Character.isUnicodeIdentifierPart(next.text().charAt(0));
                text.append(runsOn ? "${" + variable.name() + "}" : "$" + variable.name());
            } else {
                text.append(computed.apply(((Computed) piece).source()));
            }
        }
        return text.toString();
    }

    /** For telling words apart, and for messages. */
    String text() {
        return text(UnaryOperator.identity());
    }

    boolean isComputed() {
        return pieces.stream()
                .anyMatch(piece -> piece instanceof Computed
                        || (piece instanceof Variable variable
                                && variable.fallback() != null
                                && variable.fallback().isComputed()));
    }

    /** A negative number is none. */
    boolean isOption() {
        return source.length() > 1 && source.charAt(0) == '-' && Character.isLetter(source.charAt(1));
    }
}
