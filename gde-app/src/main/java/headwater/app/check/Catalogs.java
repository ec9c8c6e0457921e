package headwater.app.check;

import headwater.graph.component.Catalog;
import headwater.graph.component.Declaration;
import headwater.graph.component.SubgraphKind;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of component that each sandbox has. Those in its jars count only once the user has agreed to load them. */
public final class Catalogs {
    private final Catalog builtIn;
    private final Catalog withoutJars;
    private final Map<Path, Catalog> loaded = new ConcurrentHashMap<>();

    public Catalogs(Catalog builtIn) {
        this.builtIn = builtIn;
        withoutJars = builtIn.advising("if it is in one of the sandbox's jars, choose File > Load Custom Components");
    }

    public boolean hasLoaded(Sandbox sandbox) {
        return loaded.containsKey(sandbox.root());
    }

    /** Runs the code in the jars, so it is not for the window's thread. Gives what went wrong. */
    public List<String> load(Sandbox sandbox, List<Path> jars) {
        Catalog catalog = builtIn.withJars(jars);
        List<String> faults = catalog.faults();
        loaded.put(sandbox.root(), catalog);
        return faults;
    }

    public Catalog of(@Nullable Sandbox sandbox) {
        return sandbox == null ? builtIn : loaded.getOrDefault(sandbox.root(), builtIn);
    }

    /** What can be added to a graph. */
    public List<Declaration> offered(@Nullable Sandbox sandbox) {
        return Stream.concat(of(sandbox).declarations().stream(), Stream.of(SubgraphKind.EMPTY.declaration()))
                .sorted(Comparator.comparing(Declaration::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** As {@link #of}, but it looks for jars, to say so of a type that is unknown. */
    Catalog forChecking(Sandbox sandbox) {
        return hasLoaded(sandbox) || sandbox.jars().isEmpty() ? of(sandbox) : withoutJars;
    }
}
