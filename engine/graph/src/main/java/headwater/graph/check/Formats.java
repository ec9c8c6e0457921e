package headwater.graph.check;

import headwater.dml.type.Type;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import java.util.LinkedHashMap;
import java.util.Map;

/** Parses each distinct record format of a scope once, so that ports which share a file share its type. */
final class Formats {
    private static final int CAPACITY = 2000;

    private final Scope scope;
    private final Map<String, Type> parsed = new LinkedHashMap<>(16, 0.75f, true);

    Formats(Scope scope) {
        this.scope = scope;
    }

    /** A transform or format may be given as just the name of its file. */
    static Value asFileIfNamed(Value value) {
        String text = value.text().strip();
        boolean isName =
                (text.endsWith(".xfr") || text.endsWith(".dml")) && text.indexOf(';') < 0 && text.indexOf('(') < 0;
        return isName ? Value.file(text) : value;
    }

    Type parse(Value format) {
        Value value = asFileIfNamed(format);
        String key = (value instanceof Value.File ? "file " : "text ") + value.text();
        Type type = parsed.get(key);
        if (type == null) {
            type = scope.dml().format(scope.source(value));
            // Warnings are given while parsing, so a format that has some must be parsed for each of its users.
            // To an observer, two places that embed the same text declare different fields.
            if (!scope.hasWarnings()
                    && (value instanceof Value.File || scope.overlay().observer() == null)) {
                parsed.put(key, type);
            }
            if (parsed.size() > CAPACITY) {
                parsed.remove(parsed.keySet().iterator().next());
            }
        }
        return type;
    }
}
