package headwater.graph.parameters;

import headwater.dml.Dml;
import headwater.dml.host.Host;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.host.Observer;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.Source;
import headwater.dml.type.Encoding;
import headwater.dml.type.Literals;
import headwater.graph.component.Kind;
import headwater.graph.database.Dbms;
import headwater.graph.json.InvalidFileException;
import headwater.graph.layout.MultifileDirectory;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The surroundings in which one graph's values are read: its parameters, its sandbox, and DML that knows both. Each
 * parameter and file is worked out once. Methods throw {@link ParameterException}; one thread may use it at a time.
 */
public final class Scope {
    private final Sandbox sandbox;
    private final Map<String, GraphParameter> declared;
    private final Arguments arguments;
    private final Definitions definitions;
    private final SourceFiles files;
    private final List<Diagnostic> warnings;
    private final Dml dml = new Dml(new SandboxHost());
    private final Map<String, String> included = new LinkedHashMap<>();
    private final Bindings bindings;
    private final @Nullable Scope outer;

    /** What the labels of this graph's components start with. */
    private final String prefix;

    private Map<String, Supplier<LookupDeclaration>> lookups = Map.of();

    private final Overlay overlay;
    private @Nullable Observer observer;
    private String observedSite = "";

    public Scope(Sandbox sandbox, Map<String, GraphParameter> declared, Arguments arguments) {
        this(sandbox, declared, arguments, Overlay.NONE);
    }

    public Scope(Sandbox sandbox, Map<String, GraphParameter> declared, Arguments arguments, Overlay overlay) {
        this.overlay = overlay;
        this.sandbox = sandbox;
        this.declared = declared;
        this.arguments = arguments;
        Snapshot replayed = overlay instanceof Snapshot snapshot ? snapshot : null;
        definitions = replayed == null
                ? Definitions.read(sandbox, arguments.parameterSet())
                : Definitions.builtIn(sandbox, null);
        files = new SourceFiles(overlay);
        warnings = new ArrayList<>();
        outer = null;
        prefix = "";
        bindings = new Bindings(declared, arguments, definitions, files, dml, new Recording(replayed));
    }

    /** The scope of a subgraph, whose box gives it values that are written in the outer scope's terms. */
    public Scope(Scope outer, String prefix, Map<String, GraphParameter> declared, Map<String, Value> given) {
        this.outer = outer;
        this.prefix = prefix;
        this.declared = declared;
        sandbox = outer.sandbox;
        overlay = outer.overlay;
        arguments = outer.arguments;
        definitions = outer.definitions;
        files = outer.files;
        warnings = outer.warnings;
        bindings = new Bindings(outer.bindings, prefix, declared, given, dml);
    }

    /** Whether a new scope made from these would give the same answers. */
    public boolean isCurrent(Map<String, GraphParameter> nowDeclared, Arguments nowArguments) {
        return declared.equals(nowDeclared)
                && arguments.equals(nowArguments)
                && definitions.saySameAs(Definitions.read(sandbox, arguments.parameterSet()))
                && files.areUnchanged();
    }

    /** What is wrong with the sandbox's parameter files or the parameter set, which are then left out. */
    public Optional<InvalidFileException> unreadableFile() {
        return Optional.ofNullable(definitions.failure());
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public Arguments arguments() {
        return arguments;
    }

    public Dml dml() {
        return dml;
    }

    /** Sets the lookup files, by their whole labels, that DML here and in subgraphs can name from now on. */
    public void offerLookups(Map<String, Supplier<LookupDeclaration>> byLabel) {
        lookups = byLabel;
    }

    public Overlay overlay() {
        return overlay;
    }

    /** Has an observer follow the DML that is checked from now on at one {@linkplain #enter site}; null ends that. */
    public void observe(String site, @Nullable Observer newObserver) {
        observedSite = site;
        observer = newObserver;
    }

    public Masker masker() {
        return bindings.masker();
    }

    /** The final value of a parameter. */
    public String parameter(String name) {
        return bindings.find(name).text();
    }

    /** Whether a parameter that the graph requires has been given no value. */
    public boolean isMissing(String name) {
        return bindings.isMissing(name);
    }

    /** A file's text as DML sees it, named by its path. */
    public static Source sourceOf(Path file, String text) {
        return SourceFiles.sourceOf(file, text);
    }

    /** The names that the graph, the parameter set or the sandbox defines, and any others that were looked up. */
    public Set<String> knownNames() {
        return bindings.knownNames();
    }

    /** The files that values have named or DML has included so far, whether or not they exist. */
    public Set<Path> files() {
        return Set.copyOf(files.paths());
    }

    /** A file's text, or null if there is no such file. A change to it, or its making, ends this scope's being current. */
    public @Nullable String textIfAny(Path file) throws IOException {
        return files.textIfAny(file);
    }

    /** What has been taken from outside the graph so far. */
    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot();
        bindings.addTo(snapshot);
        files.addTo(snapshot);
        return snapshot;
    }

    /** A value's text, or its file's, with parameters replaced. */
    public String text(Value value) {
        return bindings.expand(bindings.written(value), false).binding().text();
    }

    /** A value's DML, or its file's, with parameters replaced. */
    public Source source(Value value) {
        Source source = expand(bindings.written(value));
        overlay.read(value, source);
        return source;
    }

    /** A value's SQL, or its file's, with parameters replaced. */
    public Source sql(Value value, Dbms dbms) {
        return bindings.expandSql(bindings.written(value), dbms).source();
    }

    /** A file's text as written. */
    Source read(Path file) throws IOException {
        return files.read(file);
    }

    /** A command's text, or its file's, as written. The names that the shell will look up in it count as used. */
    public String command(Value value) {
        String text = bindings.written(value).text();
        for (String name : Quoting.namesAfterDollars(text)) {
            bindings.isDefined(name);
        }
        return text;
    }

    /** The parameters that a command names. What it takes from the environment is not among them. */
    public Map<String, String> valuesNamedIn(String command) {
        Set<String> names = bindings.definedNames();
        names.addAll(arguments.values().keySet());
        names.retainAll(Quoting.namesAfterDollars(command));
        Map<String, String> values = new TreeMap<>();
        for (String name : names) {
            values.put(name, parameter(name));
        }
        return values;
    }

    /** The environment, and over it every parameter that has a value. One that the command names must have one. */
    public Map<String, String> environmentFor(String command) {
        Set<String> needed = Quoting.namesAfterDollars(command);
        Set<String> names = bindings.definedNames();
        names.addAll(arguments.values().keySet());
        Map<String, String> environment = new TreeMap<>(sandbox.environment());
        for (String name : names) {
            try {
                String value = bindings.peek(name).text();
                if (name.isEmpty() || name.indexOf('=') >= 0 || (name + value).indexOf('\0') >= 0) {
                    throw ParameterException.invalid("parameter " + name + " cannot be an environment variable");
                }
                environment.put(name, value);
            } catch (ParameterException failure) {
                if (needed.contains(name)) {
                    throw failure;
                }
            }
        }
        return Collections.unmodifiableMap(environment);
    }

    /** The file that a path names, with parameters replaced, and its text. */
    public Source read(String path) {
        return bindings.written(Value.file(path));
    }

    /** Whether an expression, whose parameters have been replaced, is true. It also sees parameters as names. */
    public boolean holds(Source condition) {
        Kind flag = new Kind.Flag();
        String value = flag.objection(condition.text()) == null ? condition.text() : bindings.evaluate(condition);
        if (flag.objection(value) == null) {
            return Kind.Flag.isTrue(value);
        }
        try {
            return new BigDecimal(value.strip()).signum() != 0;
        } catch (NumberFormatException other) {
            throw ParameterException.invalid("it must be true or false, or a number, but it is "
                    + (value.isEmpty() ? "NULL or empty" : Literals.quote(value)));
        }
    }

    public Source expand(Source written) {
        return bindings.expand(written, true).source();
    }

    /** The final text of each file that DML has included since the last call, by its path. */
    public Map<String, String> takeIncluded() {
        Map<String, String> taken = new LinkedHashMap<>(included);
        included.clear();
        return taken;
    }

    /** Names the part of the graph whose text is read from now on, and returns the name of the one before. */
    public String enter(String site) {
        String before = bindings.computed().site;
        bindings.computed().site = site;
        return before;
    }

    /** For {@link Arguments#withComputed}. */
    public Map<String, String> computed() {
        return bindings.computed().withoutSecrets(masker());
    }

    public boolean hasWarnings() {
        return !warnings.isEmpty();
    }

    /** The warnings that DML has given since the last call. */
    public List<Diagnostic> takeWarnings() {
        List<Diagnostic> taken = List.copyOf(warnings);
        warnings.clear();
        return taken;
    }

    /** Judges the parameters that change how all DML is read. */
    public Scope requireValidSettings() {
        Host host = new SandboxHost();
        host.charset();
        host.cutsStrings();
        host.century();
        return this;
    }

    /** A graph's own go by their short labels, and hide those of the graphs around it. */
    private Map<String, Supplier<LookupDeclaration>> lookupsInSight() {
        if (outer == null) {
            return lookups;
        }
        Scope top = outer;
        while (top.outer != null) {
            top = top.outer;
        }
        Map<String, Supplier<LookupDeclaration>> inSight = new TreeMap<>(outer.lookupsInSight());
        for (Map.Entry<String, Supplier<LookupDeclaration>> lookup : top.lookups.entrySet()) {
            if (lookup.getKey().startsWith(prefix)) {
                inSight.put(lookup.getKey().substring(prefix.length()), lookup.getValue());
            }
        }
        return inSight;
    }

    private final class SandboxHost implements Host {
        @Override
        public Source include(String path, Source including) throws IOException {
            try {
                Path file = sandbox.resolve(path);
                if (including.file() != null) {
                    Path beside = Path.of(including.file()).resolveSibling(path);
                    file = files.exists(beside) || !files.exists(file) ? beside : file;
                }
                Source source = expand(files.read(file));
                included.put(file.normalize().toString(), source.text());
                return source;
            } catch (InvalidPathException invalid) {
                throw new IOException("that is not a path: " + invalid.getReason(), invalid);
            }
        }

        @Override
        public String charset() {
            String name = parameter("CHARSET").strip();
            if (Encoding.named(name) == null) {
                throw ParameterException.invalid("CHARSET is \"" + name + "\", which is no known character set");
            }
            return name;
        }

        @Override
        public boolean cutsStrings() {
            String choice = parameter("STRING_OVERFLOW").strip();
            if (!choice.equals("cut") && !choice.equals("reject")) {
                throw ParameterException.invalid("STRING_OVERFLOW must be reject or cut, not \"" + choice + "\"");
            }
            return choice.equals("cut");
        }

        @Override
        public OptionalInt century() {
            String year = bindings.isDefined("CENTURY") ? parameter("CENTURY").strip() : "";
            if (year.isEmpty()) {
                return OptionalInt.empty();
            }
            if (year.length() != 4 || Quoting.digitsEnd(year, 0) != 4) {
                throw ParameterException.invalid("CENTURY must be a year such as 1950, not \"" + year + "\"");
            }
            return OptionalInt.of(Integer.parseInt(year));
        }

        @Override
        public Map<String, Supplier<LookupDeclaration>> lookups() {
            return lookupsInSight();
        }

        @Override
        public Path file(String path) {
            return overlay.dataFile(sandbox.resolve(path));
        }

        @Override
        public List<Path> partitionsOf(Path path) throws IOException {
            try {
                Optional<MultifileDirectory> directory = MultifileDirectory.around(path);
                return directory.isPresent() ? directory.get().files(path) : List.of();
            } catch (InvalidFileException unreadable) {
                throw new IOException(unreadable.getMessage(), unreadable);
            }
        }

        @Override
        public void warn(Diagnostic warning) {
            warnings.add(warning);
        }

        @Override
        public @Nullable Observer observer() {
            return observer != null && observedSite.equals(bindings.computed().site) ? observer : overlay.observer();
        }
    }
}
