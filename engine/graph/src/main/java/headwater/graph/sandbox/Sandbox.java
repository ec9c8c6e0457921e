package headwater.graph.sandbox;

import headwater.graph.cluster.ClusterPath;
import headwater.graph.file.TextFiles;
import headwater.graph.json.Json;
import headwater.graph.json.JsonPrinter;
import headwater.graph.json.JsonReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A project folder, seen from one environment. Making one reads no file. */
public final class Sandbox {
    public static final String GRAPH_FOLDER = "mp";
    public static final List<String> FOLDERS = List.of("db", "dml", GRAPH_FOLDER, "run", "xfr");
    public static final String SETTINGS_FILE = "sandbox.json";
    public static final String JAR_FOLDER = "lib";

    public static final String LOCAL_SETTINGS_FILE = "sandbox.local.json";
    private static final String STATE_FOLDER = ".gde";

    private final Path root;
    private final Map<String, String> environment;

    public Sandbox(Path root, Map<String, String> environment) {
        this.root = root.toAbsolutePath().normalize();
        this.environment = environment;
    }

    /** The sandbox of a file or folder, in this process's environment. */
    public static Sandbox around(Path path) {
        return around(path, System.getenv());
    }

    /** The nearest folder at or above a path that holds {@code mp/}; failing that, the path's own folder. */
    public static Sandbox around(Path path, Map<String, String> environment) {
        Path absolute = path.toAbsolutePath().normalize();
        Path parent = absolute.getParent();
        Path start = parent == null || Files.isDirectory(absolute) ? absolute : parent;
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve(GRAPH_FOLDER))) {
                return new Sandbox(folder, environment);
            }
        }
        return new Sandbox(start, environment);
    }

    /** The parameters that give a sandbox the defaults that older DML relies on. */
    public static Map<String, String> legacyParameters() {
        Map<String, String> parameters = new LinkedHashMap<>();
        parameters.put("CHARSET", "iso-8859-1");
        parameters.put("STRING_OVERFLOW", "cut");
        parameters.put("CENTURY", "1950");
        return parameters;
    }

    /** Makes the folders and files of a sandbox, leaving alone any that exist. */
    public void create(Map<String, String> parameters) throws IOException {
        for (String folder : FOLDERS) {
            Files.createDirectories(root.resolve(folder));
        }
        Files.createDirectories(root.resolve("data"));
        Map<String, Json> values = new LinkedHashMap<>();
        parameters.forEach((name, value) -> values.put(name, new Json.Text(value)));
        Map<String, Json> settings = new LinkedHashMap<>();
        settings.put("format", new Json.Numeral(Integer.toString(JsonReader.FORMAT)));
        settings.put("parameters", new Json.Members(values));
        writeIfAbsent(SETTINGS_FILE, JsonPrinter.print(new Json.Members(settings)));
        writeIfAbsent(".gitignore", STATE_FOLDER + "/\n" + LOCAL_SETTINGS_FILE + "\n");
    }

    /** Absolute. */
    public Path root() {
        return root;
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** Where work files, recovery files and history live. It may not exist yet. */
    public Path stateFolder() {
        String moved = environment.getOrDefault("GDE_STATE_DIR", "");
        return resolve(moved.isEmpty() ? STATE_FOLDER : moved);
    }

    /** The jars that may add components, in name order. Listing them runs nothing. */
    public List<Path> jars() {
        File[] files = root.resolve(JAR_FOLDER).toFile().listFiles();
        List<Path> jars = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().endsWith(".jar") && file.isFile()) {
                jars.add(file.toPath());
            }
        }
        Collections.sort(jars);
        return jars;
    }

    /** A path, or a cluster's URL, from a graph or parameter file. {@code ..} is left to the file system, which knows about links. */
    public Path resolve(String path) {
        return ClusterPath.resolve(root, path);
    }

    /** A file's path from the sandbox, with forward slashes. */
    public String relative(Path file) {
        return root.relativize(file.toAbsolutePath().normalize()).toString().replace(File.separatorChar, '/');
    }

    /** What a graph's job and scripts are called: its {@linkplain #relative path} under {@code mp/}, with no extension. */
    public static String graphName(String relative) {
        String folder = GRAPH_FOLDER + "/";
        String name = relative.startsWith(folder) ? relative.substring(folder.length()) : relative;
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
    }

    /** How a graph should name a file: through a folder's parameter where it can, so that the sandbox can move. */
    public String portable(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!absolute.startsWith(root)) {
            return absolute.toString().replace("$", "\\$");
        }
        String relative = relative(absolute).replace("$", "\\$");
        for (String folder : FOLDERS) {
            if (relative.startsWith(folder + "/")) {
                return "$" + SandboxParameters.nameOf(folder) + relative.substring(folder.length());
            }
        }
        // AI_SERIAL is often redirected, so only the project's own folder is sure to name this very file.
        return relative;
    }

    /** A text as it would be wherever the sandbox stood. */
    public String withoutOwnPath(String text) {
        return root.getParent() == null ? text : text.replace(root.toString(), "$PROJECT_DIR");
    }

    private void writeIfAbsent(String name, String text) throws IOException {
        Path file = root.resolve(name);
        if (!Files.exists(file)) {
            TextFiles.replace(file, text);
        }
    }
}
