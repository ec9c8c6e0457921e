package headwater.dml;

import headwater.dml.check.Checker;
import headwater.dml.host.Host;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.text.DeepStack;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.type.Type;
import headwater.dml.typed.CheckedEntry;
import headwater.dml.typed.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The definitions of a transform and of the files that it includes. Threads can share it. */
public final class DmlPackage {
    private final Host host;
    private final Source source;
    private final Checker checker;

    DmlPackage(Host host, Source source) {
        this.host = host;
        this.source = source;
        checker = DeepStack.call(() -> new Checker(host, source));
    }

    public boolean defines(String function) {
        return checker.functionNames().contains(function);
    }

    public Set<String> functionNames() {
        return checker.functionNames();
    }

    /** A named type, such as {@code temporary_type}. */
    public Optional<Type> type(String name) {
        return Optional.ofNullable(checker.type(name));
    }

    /** The words of the definitions, without comments or layout, for telling whether they have changed. */
    public List<String> words() {
        return checker.words();
    }

    /** Checks the functions that a component calls, and all that they call. Throws {@link InvalidDmlException}. */
    public synchronized Program check(List<EntryPoint> entryPoints) {
        return DeepStack.call(() -> {
            Map<String, CheckedEntry> entries = new LinkedHashMap<>();
            EntryPoint.Staging staging =
                    entryPoints.isEmpty() ? null : entryPoints.get(0).staging();
            Checker used = staging == null ? checker : Checker.ofStages(host, source, staging.input());
            Span start = new Span(source, 0, 0);
            for (EntryPoint entry : entryPoints) {
                Checker.Use use = switch (entry.kind()) {
                    case TYPED, VALUE -> Checker.Use.VALUE;
                    case CONDITION -> Checker.Use.CONDITION;
                    case TEMPLATE -> Checker.Use.TEMPLATE;
                };
                entries.put(
                        entry.function(),
                        used.function(entry.function(), entry.arguments(), entry.result(), use, onError(entry), start));
            }
            return new Program(entries);
        });
    }

    private static Map<String, Term> onError(EntryPoint entry) {
        Map<String, Term> values = new HashMap<>();
        Program defaults = entry.staging() == null ? null : entry.staging().onError();
        if (defaults != null) {
            for (String path : defaults.entryPoints()) {
                values.put(path, defaults.entry(path).main().body());
            }
        }
        return values;
    }
}
