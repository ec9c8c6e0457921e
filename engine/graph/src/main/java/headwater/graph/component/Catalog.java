package headwater.graph.component;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Suggestions;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of component that graphs may use. Each is made when it is first asked for, so a run pays only for those in
 * its graph. Any thread may use a catalog.
 */
public final class Catalog {
    private static final String SERVICES = "META-INF/services/" + Component.class.getName();

    private final @Nullable Catalog base;
    private final ClassLoader loader;
    private final String advice;
    private final Map<String, Component<?>> byType = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();
    private final Set<String> made = new HashSet<>();
    private final Set<String> near = new LinkedHashSet<>();

    /** The classes that are named as services; null until the names are read. */
    private @Nullable List<String> named;

    public Catalog(List<? extends Component<?>> components) {
        this(null, Catalog.class.getClassLoader(), "");
        named = new ArrayList<>();
        components.forEach(this::add);
    }

    private Catalog(@Nullable Catalog base, ClassLoader loader, String advice) {
        this.base = base;
        this.loader = loader;
        this.advice = advice;
    }

    /** The components that a class loader provides as services. One whose class is named for its type is found fastest. */
    public static Catalog providedBy(ClassLoader loader) {
        return new Catalog(null, loader, "");
    }

    /** The same for a class's loader. Those in its own jar are found without opening the others. */
    public static Catalog providedBeside(Class<?> owner) {
        Catalog catalog = providedBy(owner.getClassLoader());
        URL[] home = {owner.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader jar = new URLClassLoader(home, null)) {
            readNames(requireNonNull(jar.findResource(SERVICES)), catalog.near);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return catalog;
    }

    /** These and the components in some jars, whose code runs only once a type is asked for that is not among these. */
    public Catalog withJars(List<Path> jars) {
        if (jars.isEmpty()) {
            return this;
        }
        URL[] urls = new URL[jars.size()];
        for (int index = 0; index < urls.length; index++) {
            try {
                urls[index] = jars.get(index).toUri().toURL();
            } catch (MalformedURLException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
        return new Catalog(this, new URLClassLoader(urls, loader), "");
    }

    /** The same components, with advice for whoever asks for another. */
    public Catalog advising(String newAdvice) {
        Catalog advised = new Catalog(this, loader, newAdvice);
        advised.named = new ArrayList<>();
        return advised;
    }

    public synchronized Optional<Component<?>> find(String type) {
        Component<?> found = byType.get(type);
        if (found == null && base != null) {
            found = base.find(type).orElse(null);
        }
        if (found == null) {
            found = makeNamed(type, near);
        }
        if (found == null) {
            found = makeNamed(type, named());
        }
        if (found == null) {
            found = all().get(type);
        }
        return Optional.ofNullable(found);
    }

    /** The kind of a box that is no subgraph. */
    public Optional<Component<?>> kindOf(GraphComponent box) {
        return box.type().equals(PlaceholderKind.TYPE) ? Optional.of(PlaceholderKind.of(box)) : find(box.type());
    }

    private @Nullable Component<?> makeNamed(String type, Collection<String> classNames) {
        String name = "." + type.replace("-", "");
        for (String candidate : classNames) {
            if (candidate.regionMatches(true, candidate.length() - name.length(), name, 0, name.length())) {
                make(candidate);
            }
        }
        return byType.get(type);
    }

    /** In name order. */
    public Set<String> types() {
        return Collections.unmodifiableSet(all().keySet());
    }

    /** In the order of their types. */
    public List<Declaration> declarations() {
        return all().values().stream().map(Component::declaration).toList();
    }

    /** What went wrong in loading the jars. */
    public synchronized List<String> faults() {
        all();
        return List.copyOf(faults);
    }

    /** Why there is no such type. */
    public String unknown(String type) {
        Set<String> known = new TreeSet<>(types());
        known.add(Subgraph.TYPE);
        List<String> reasons = new ArrayList<>(faults());
        if (!advice.isEmpty()) {
            reasons.add(advice);
        }
        String hint = Suggestions.hint(type, known);
        return "unknown component type '" + type + "'"
                + (reasons.isEmpty() ? "" : "; " + String.join("; ", reasons))
                + (hint.isEmpty() && reasons.isEmpty() ? "; gde help lists the types" : hint);
    }

    private synchronized Map<String, Component<?>> all() {
        for (String className : named()) {
            make(className);
        }
        Map<String, Component<?>> all = new TreeMap<>(byType);
        if (base != null) {
            all.putAll(base.all());
        }
        return all;
    }

    /** The service files are read here because {@link ServiceLoader} loads every class that they name. */
    private List<String> named() {
        if (named == null) {
            Set<String> names = new LinkedHashSet<>();
            try {
                Enumeration<URL> files = base != null && loader instanceof URLClassLoader jars
                        ? jars.findResources(SERVICES)
                        : loader.getResources(SERVICES);
                while (files.hasMoreElements()) {
                    readNames(files.nextElement(), names);
                }
            } catch (IOException failure) {
                faults.add("a jar's list of components cannot be read: " + failure.getMessage());
            }

            named = new ArrayList<>(names);
        }
        return named;
    }

    private static void readNames(URL file, Set<String> names) throws IOException {
        URLConnection connection = file.openConnection();
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                names.add((line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#'))).strip());
            }
        }
        names.remove("");
    }

    private void make(String className) {
        if (!made.add(className)) {
            return;
        }
        try {
            Class<?> kind = Class.forName(className, true, loader);
            add((Component<?>) kind.getConstructor().newInstance());
        } catch (ReflectiveOperationException | LinkageError | RuntimeException failure) {
            if (base == null) {
                throw new IllegalStateException(className + " cannot be loaded", failure);
            }
            faults.add(className + " cannot be loaded: " + (failure.getCause() == null ? failure : failure.getCause()));
        }
    }

    private void add(Component<?> component) {
        String type = component.declaration().type();
        boolean isTaken = type.equals(Subgraph.TYPE)
                || type.equals(PlaceholderKind.TYPE)
                || (base != null && base.find(type).isPresent());
        if (isTaken || byType.putIfAbsent(type, component) != null) {
            throw new IllegalArgumentException("another component has the type " + type);
        }
    }
}
