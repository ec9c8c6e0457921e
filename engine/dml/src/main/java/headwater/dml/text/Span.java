package headwater.dml.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A range of a source's text. Its line and column are worked out only if a message needs them. */
public record Span(Source source, int from, int to) {
    /** For what the user did not write, such as the copying of fields by name. */
    public static final Span NOWHERE = new Span(Source.of(""), 0, 0);

    public @Nullable Place place() {
        return source == NOWHERE.source ? null : source.place(from, to);
    }

    public String text() {
        return source.text().substring(from, to);
    }

    /** An exception for the caller to throw. */
    public InvalidDmlException invalid(String message) {
        return new InvalidDmlException(List.of(new Diagnostic(place(), message)));
    }

    public InvalidDmlException unsupported(String feature) {
        return invalid(feature + " is not supported yet");
    }
}
