package headwater.graph.sandbox;

import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parameters of a sandbox. From weakest to strongest: built-in, included, its own, local. */
public final class SandboxParameters {
    public static final String WORK_FOLDER = "AI_WORK";
    private static final Set<String> FOLDER_NAMES =
            Set.of("PROJECT_DIR", "AI_DB", "AI_DML", "AI_MP", "AI_RUN", "AI_XFR", "AI_SERIAL", "AI_MFS");
    private static final int MAXIMUM_SANDBOXES = 200;

    private final Sandbox sandbox;
    private final Map<String, Definition> builtIn = new LinkedHashMap<>();
    private final Map<String, Definition> defined = new LinkedHashMap<>();

    /** Only the built-in parameters. */
    public SandboxParameters(Sandbox sandbox) {
        this.sandbox = sandbox;
        addBuiltIn("PROJECT_DIR", sandbox.root());
        for (String folder : Sandbox.FOLDERS) {
            addBuiltIn(nameOf(folder), sandbox.resolve(folder));
        }
        addBuiltIn("AI_SERIAL", sandbox.resolve("data"));
        addBuiltIn("AI_MFS", sandbox.resolve("data/mfs"));
        addBuiltIn(WORK_FOLDER, sandbox.stateFolder().resolve("work"));
        addBuiltIn("MAX_CORE", "128m");
        addBuiltIn("MAX_CORE_HALF", "64m");
        addBuiltIn("CHARSET", "utf-8");
        addBuiltIn("STRING_OVERFLOW", "reject");
    }

    public static SandboxParameters read(Sandbox sandbox) throws InvalidFileException {
        String named = sandbox.environment().getOrDefault("GDE_ENV", "");
        return new Loader().load(sandbox, named.isEmpty() ? null : sandbox.resolve(named));
    }

    /** The parameters of a parameter set and of the sandboxes that it includes. */
    public Map<String, Definition> readSet(Path file) throws InvalidFileException {
        return new Loader().definitions(ParameterFile.read(file), this);
    }

    /** Whether a name stands for a folder of the sandbox that uses it, even when that sandbox is included. */
    public static boolean isFolder(String name) {
        return FOLDER_NAMES.contains(name);
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public @Nullable Definition find(String name) {
        return defined.getOrDefault(name, builtIn.get(name));
    }

    /** The folders that it has redirected. */
    public Map<String, Value> folders() {
        Map<String, Value> folders = new HashMap<>();
        defined.forEach((name, definition) -> folders.put(name, definition.value()));
        folders.keySet().retainAll(FOLDER_NAMES);
        return folders;
    }

    public Set<String> names() {
        Map<String, Definition> all = new LinkedHashMap<>(builtIn);
        all.putAll(defined);
        return Collections.unmodifiableSet(all.keySet());
    }

    static String nameOf(String folder) {
        return "AI_" + folder.toUpperCase(Locale.ROOT);
    }

    private void addBuiltIn(String name, Object value) {
        builtIn.put(name, new Definition(new Value.Text(value.toString()), true, this));
    }

    /** Follows includes, reading each sandbox once. */
    private static final class Loader {
        private final Map<Path, SandboxParameters> loaded = new HashMap<>();
        private final List<Path> chain = new ArrayList<>();

        SandboxParameters load(Sandbox sandbox, @Nullable Path overrides) throws InvalidFileException {
            SandboxParameters parameters = new SandboxParameters(sandbox);
            chain.add(sandbox.root());
            Path settings = sandbox.resolve(Sandbox.SETTINGS_FILE);
            Path local = overrides == null ? sandbox.resolve(Sandbox.LOCAL_SETTINGS_FILE) : overrides;
            if (Files.exists(settings)) {
                parameters.defined.putAll(definitions(ParameterFile.read(settings), parameters));
            }
            if (overrides != null || Files.exists(local)) {
                parameters.defined.putAll(definitions(ParameterFile.read(local), parameters));
            }
            chain.remove(chain.size() - 1);
            loaded.put(sandbox.root(), parameters);
            return parameters;
        }

        Map<String, Definition> definitions(ParameterFile file, SandboxParameters home) throws InvalidFileException {
            Map<String, Definition> definitions = new LinkedHashMap<>();
            for (String include : file.includes()) {
                definitions.putAll(included(include, file, home.sandbox).defined);
            }
            for (Map.Entry<String, Value> parameter : file.parameters().entrySet()) {
                definitions.put(parameter.getKey(), new Definition(parameter.getValue(), false, home));
            }
            return definitions;
        }

        private SandboxParameters included(String include, ParameterFile file, Sandbox from)
                throws InvalidFileException {
            String what = "the included sandbox \"" + include + "\"";
            if (include.indexOf('\0') >= 0 || !Files.isDirectory(from.resolve(include))) {
                throw new InvalidFileException(file.path(), what + " is not a folder");
            }
            Sandbox other = new Sandbox(from.resolve(include), from.environment());
            if (chain.contains(other.root())) {
                throw new InvalidFileException(file.path(), what + " includes this one: includes form a cycle");
            }
            if (chain.size() + loaded.size() >= MAXIMUM_SANDBOXES) {
                throw new InvalidFileException(
                        file.path(), "more than " + MAXIMUM_SANDBOXES + " sandboxes are included");
            }
            SandboxParameters known = loaded.get(other.root());
            return known == null ? load(other, null) : known;
        }
    }
}
