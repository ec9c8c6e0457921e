package headwater.graph.parameters;

import headwater.dml.Dml;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.text.Suggestions;
import headwater.dml.value.DmlException;
import headwater.graph.cluster.ClusterPath;
import headwater.graph.component.Kind;
import headwater.graph.database.Dbms;
import headwater.graph.model.GraphParameter;
import headwater.graph.model.Value;
import headwater.graph.parameters.ParameterException.Fault;
import headwater.graph.sandbox.Definition;
import headwater.graph.sandbox.SandboxParameters;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks names up in {@code -p}, the parameter set, the graph, the graphs around it, the sandbox and the environment, in
 * that order. What a subgraph's box gives to the graph inside comes before all of those.
 */
final class Bindings {
    private static final int MAXIMUM_CHAIN = 100;
    private static final String DML_DEFINITIONS = "AB_DML_DEFS";
    private static final GraphParameter UNDECLARED = GraphParameter.of(null, "");

    private final Map<String, GraphParameter> declared;
    private final Arguments arguments;
    private final Definitions definitions;
    private final SourceFiles files;
    private final Dml dml;
    private final @Nullable Bindings outer;
    private final Map<String, Value> given;
    private final String prefix;
    private final Computed computed;
    private final Masker masker;
    private final Map<String, Binding> bound = new HashMap<>();
    private final Set<String> used;
    private final List<String> chain = new ArrayList<>();
    private final Context own;

    private final Recording recording;

    Bindings(
            Map<String, GraphParameter> declared,
            Arguments arguments,
            Definitions definitions,
            SourceFiles files,
            Dml dml,
            Recording recording) {
        this.recording = recording;
        this.declared = declared;
        this.arguments = arguments;
        this.definitions = definitions;
        this.files = files;
        this.dml = dml;
        outer = null;
        prefix = "";
        computed = new Computed(arguments.computed(), definitions.sandbox().sandbox());
        given = Map.of();
        masker = new Masker();
        for (String secret : recording.replayedSecrets()) {
            masker.add(secret);
        }
        used = new TreeSet<>();
        own = new Context(definitions.sandbox());
    }

    /** For a subgraph, whose box gives values that are written in the outer graph's terms. */
    Bindings(Bindings outer, String prefix, Map<String, GraphParameter> declared, Map<String, Value> given, Dml dml) {
        this.outer = outer;
        this.prefix = prefix;
        computed = outer.computed;
        this.declared = declared;
        this.given = given;
        this.dml = dml;
        arguments = outer.arguments;
        definitions = outer.definitions;
        files = outer.files;
        masker = outer.masker;
        recording = outer.recording;
        used = outer.used;
        own = new Context(definitions.sandbox());
    }

    Computed computed() {
        return computed;
    }

    Masker masker() {
        return masker;
    }

    void addTo(Snapshot snapshot) {
        recording.addTo(snapshot);
        snapshot.computed.putAll(computed.all());
        snapshot.secrets.addAll(masker.secrets());
    }

    Binding find(String name) {
        return own.parameter(name);
    }

    /** As {@link #find}, but the name does not count as used. */
    Binding peek(String name) {
        boolean wasUsed = used.contains(name);
        try {
            return recording.unnoted(prefix, name, () -> find(name));
        } finally {
            if (!wasUsed) {
                used.remove(name);
            }
        }
    }

    Expansion expand(Source written, boolean isDml) {
        return Expansion.of(written, isDml, own);
    }

    Expansion expandSql(Source written, Dbms dbms) {
        return Expansion.ofSql(written, dbms, own);
    }

    Source written(Value value) {
        return own.written(value);
    }

    boolean isDefined(String name) {
        use(name);
        boolean isGiven = isGiven(name);
        if (isGiven) {
            recording.noteGiven(name);
        }
        return isGiven || isDeclared(name);
    }

    /** Evaluates DML that sees parameters as names. */
    String evaluate(Source expression) {
        return own.evaluate(expression, 0, false).text();
    }

    private boolean isDeclared(String name) {
        return declared.containsKey(name) || (outer != null && outer.isDeclared(name));
    }

    /** A {@code -p} of the same name has no effect on a value that a box gives. */
    private void use(String name) {
        if (!given.containsKey(name) && (outer == null || declared.containsKey(name))) {
            used.add(name);
        } else if (outer != null && !declared.containsKey(name)) {
            outer.use(name);
        }
    }

    boolean isMissing(String name) {
        return declared.getOrDefault(name, UNDECLARED).defaultValue() == null && !isGiven(name);
    }

    private boolean isGiven(String name) {
        return recording.isGiven(
                name,
                arguments.values().containsKey(name)
                        || definitions.set().containsKey(name)
                        || definitions.sandbox().find(name) != null
                        || environment().containsKey(name));
    }

    Set<String> knownNames() {
        Set<String> names = definedNames();
        names.addAll(used);
        return names;
    }

    Set<String> definedNames() {
        Set<String> names = outer == null ? new TreeSet<>() : outer.definedNames();
        names.addAll(declared.keySet());
        names.addAll(definitions.set().keySet());
        names.addAll(definitions.sandbox().names());
        return names;
    }

    private Map<String, String> environment() {
        return definitions.sandbox().sandbox().environment();
    }

    private Binding bind(String name) {
        GraphParameter parameter = declared.getOrDefault(name, UNDECLARED);
        Binding value = lookUp(name, parameter);
        if (parameter.secret()) {
            masker.add(value.text());
        }
        String objection = objection(parameter, value.text());
        if (objection != null) {
            throw ParameterException.invalid("parameter " + name + ": " + objection);
        }
        boolean isBoolean = parameter.type() == GraphParameter.Type.BOOLEAN;
        return new Binding(
                isBoolean ? Boolean.toString(Kind.Flag.isTrue(value.text())) : value.text(),
                isBoolean,
                isBoolean || parameter.type().isCode() ? null : value.outsider(),
                parameter.secret() || value.isSecret());
    }

    private Binding lookUp(String name, GraphParameter parameter) {
        boolean isCode = parameter.type().isCode() || name.equals(DML_DEFINITIONS);
        Value passed = given.get(name);
        if (outer != null && passed != null) {
            return outer.valueOf(name, new Definition(passed, false, definitions.sandbox()), isCode);
        }
        String argument = arguments.values().get(name);
        if (argument != null) {
            boolean isPath = parameter.type() == GraphParameter.Type.PATH && !argument.isEmpty();
            return Binding.fromOutside(
                    name,
                    isPath
                            ? ClusterPath.resolve(arguments.currentFolder(), argument)
                                    .toString()
                            : argument);
        }
        Definition definition = definitions.set().get(name);
        if (definition == null && parameter.defaultValue() != null) {
            definition = new Definition(parameter.defaultValue(), parameter.constant(), definitions.sandbox());
        }
        if (definition == null && outer != null && outer.isDeclared(name)) {
            return outer.find(name);
        }
        if (definition == null) {
            definition = definitions.sandbox().find(name);
        }
        if (definition != null) {
            return valueOf(name, definition, isCode);
        }
        String inherited = environment().get(name);
        if (inherited != null) {
            return Binding.fromOutside(name, inherited);
        }
        if (declared.containsKey(name)) {
            throw new ParameterException(Fault.MISSING, "parameter " + name + " needs a value", null);
        }
        Set<String> candidates = definedNames();
        candidates.addAll(arguments.values().keySet());
        throw new ParameterException(
                Fault.UNDEFINED, "no parameter is named " + name + Suggestions.hint(name, candidates), null);
    }

    private Binding valueOf(String name, Definition definition, boolean isCode) {
        Context context = new Context(definition.home());
        try {
            Source written = context.written(definition.value());
            return definition.isLiteral()
                    ? Binding.trusted(written.text())
                    : Expansion.of(written, isCode, context).binding();
        } catch (ParameterException failure) {
            // Its place is in the definition, but will be shown against the text that uses the parameter.
            throw new ParameterException(failure.fault(), failure.reason() + " (in the value of " + name + ")", null);
        }
    }

    private static @Nullable String objection(GraphParameter parameter, String value) {
        if (parameter.type() == GraphParameter.Type.BOOLEAN) {
            return new Kind.Flag().objection(value);
        }
        if (parameter.type() == GraphParameter.Type.INTEGER) {
            return new Kind.WholeNumber(Long.MIN_VALUE, Long.MAX_VALUE).objection(value);
        }
        return parameter.choices().isEmpty() ? null : Kind.Choice.objection(parameter.choices(), value);
    }

    /** Names as one sandbox means them: an included sandbox's folders are its own. */
    private final class Context implements Expansion.Lookup {
        private final SandboxParameters home;

        Context(SandboxParameters home) {
            this.home = home;
        }

        Source written(Value value) {
            if (value instanceof Value.Paths) {
                throw ParameterException.invalid("only a layout or a file's url can be {\"paths\": [...]}");
            }
            if (!(value instanceof Value.File)) {
                return Source.of(value.text());
            }
            try {
                String path = Expansion.of(Source.of(value.text()), false, this)
                        .binding()
                        .text();
                return files.read(home.sandbox().resolve(path));
            } catch (IOException | InvalidPathException failure) {
                throw ParameterException.invalid(String.valueOf(failure.getMessage()));
            }
        }

        @Override
        public Binding parameter(String name) {
            if (outer != null && !declared.containsKey(name)) {
                return outer.new Context(home).parameter(name);
            }
            use(name);
            Definition folder =
                    home != definitions.sandbox() && SandboxParameters.isFolder(name) ? home.find(name) : null;
            String key = folder == null ? name : name + " of " + home.sandbox().root();
            Binding known = bound.getOrDefault(key, recording.replayed(prefix, key));
            Binding binding = known == null ? bindOnce(name, key, folder) : known;
            // What only other parameters need is left out, as it may be a secret that the graph does not use.
            if (chain.isEmpty()) {
                recording.note(prefix, key, binding);
            }
            return binding;
        }

        private Binding bindOnce(String name, String key, @Nullable Definition folder) {
            if (chain.contains(key)) {
                String cycle = String.join(" -> ", chain.subList(chain.indexOf(key), chain.size()));
                throw ParameterException.invalid("parameters form a cycle: " + cycle + " -> " + key);
            }
            if (chain.size() == MAXIMUM_CHAIN) {
                throw ParameterException.invalid("parameters are nested too deeply: the limit is " + MAXIMUM_CHAIN);
            }
            chain.add(key);
            try {
                Binding binding = folder == null ? bind(name) : valueOf(name, folder, false);
                bound.put(key, binding);
                return binding;
            } catch (InvalidPathException invalid) {
                throw ParameterException.invalid("parameter " + name + " is not a path: " + invalid.getReason());
            } finally {
                chain.remove(chain.size() - 1);
            }
        }

        @Override
        public Binding evaluate(Source expression, int repeat, boolean holdsSecret) {
            Map<String, Binding> read = new TreeMap<>();
            String fresh = null;
            ParameterException failure = null;
            try {
                fresh = evaluate(expression, read);
            } catch (ParameterException thrown) {
                failure = thrown;
            }
            StringBuilder question =
                    new StringBuilder(chain.isEmpty() ? computed.site : "$" + prefix + chain.get(chain.size() - 1));
            question.append(" #").append(repeat).append(": ").append(expression.text());
            String outsider = null;
            boolean isSecret = false;
            for (Map.Entry<String, Binding> entry : read.entrySet()) {
                outsider = outsider == null ? entry.getValue().outsider() : outsider;
                isSecret |= entry.getValue().isSecret();
                question.append('\n')
                        .append(entry.getKey())
                        .append('=')
                        .append(entry.getValue().text());
            }
            boolean makesSecret = false;
            for (String name : chain) {
                makesSecret |= declared.getOrDefault(name, UNDECLARED).secret();
            }
            String text = computed.settle(question.toString(), fresh, isSecret || holdsSecret || makesSecret);
            if (text == null) {
                throw Objects.requireNonNull(failure);
            }
            return new Binding(text, false, outsider, isSecret);
        }

        private String evaluate(Source expression, Map<String, Binding> read) {
            try {
                return dml.evaluate(expression, name -> visible(name, read), sharedDefinitions())
                        .text();
            } catch (InvalidDmlException invalid) {
                Diagnostic first = invalid.diagnostics().get(0);
                throw ParameterException.invalid(first.message()).at(first.place());
            } catch (DmlException failure) {
                throw ParameterException.invalid(failure.reason()).at(failure.place());
            }
        }

        private @Nullable Object visible(String name, Map<String, Binding> read) {
            if (!isDefined(name)) {
                return null;
            }
            Binding binding = parameter(name);
            read.put(name, binding);
            return binding.isBoolean() ? Boolean.valueOf(binding.text()) : binding.text();
        }

        private @Nullable Source sharedDefinitions() {
            if (!isDefined(DML_DEFINITIONS) || chain.contains(DML_DEFINITIONS)) {
                return null;
            }
            return Source.ofFile(
                    DML_DEFINITIONS,
                    Expansion.of(Source.of("$" + DML_DEFINITIONS), true, this)
                            .binding()
                            .text());
        }

        @Override
        public void hide(String secret) {
            masker.add(secret);
        }
    }
}
