package headwater.dml;

import headwater.dml.check.Checker;
import headwater.dml.program.EntryPoint;
import headwater.dml.program.Program;
import headwater.dml.text.DeepStack;
import headwater.dml.text.Span;
import headwater.dml.type.Type;
import headwater.dml.typed.CheckedEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The definitions of a transform and of the files that it includes. Threads can share it. */
public final class DmlPackage {
    private final Checker checker;
    private final Span start;

    DmlPackage(Checker checker, Span start) {
        this.checker = checker;
        this.start = start;
    }

    public boolean defines(String function) {
        return checker.functionNames().contains(function);
    }

    public Set<String> functionNames() {
        return checker.functionNames();
    }

    /** -1 if there is no such function. */
    public int parameterCount(String function) {
        return checker.parameterCount(function);
    }

    /** A named type, such as {@code temporary_type}. */
    public Optional<Type> type(String name) {
        return Optional.ofNullable(checker.type(name));
    }

    /** Checks the functions that a component calls, and all that they call. Throws {@link InvalidDmlException}. */
    public synchronized Program check(List<EntryPoint> entryPoints) {
        return DeepStack.call(() -> {
            Map<String, CheckedEntry> entries = new LinkedHashMap<>();
            for (EntryPoint entry : entryPoints) {
                Checker.Use use = switch (entry.kind()) {
                    case TYPED, VALUE -> Checker.Use.VALUE;
                    case CONDITION -> Checker.Use.CONDITION;
                    case TEMPLATE -> Checker.Use.TEMPLATE;
                };
                entries.put(
                        entry.function(),
                        checker.function(entry.function(), entry.arguments(), entry.result(), use, start));
            }
            return new Program(entries);
        });
    }
}
