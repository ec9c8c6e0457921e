package headwater.graph.parameters;

import static headwater.graph.database.ConnectionFile.DBMS;
import static headwater.graph.database.ConnectionFile.DRIVER_JAR;
import static headwater.graph.database.ConnectionFile.KEYS;
import static headwater.graph.database.ConnectionFile.NAME;
import static headwater.graph.database.ConnectionFile.NODES;
import static headwater.graph.database.ConnectionFile.PASSWORD;
import static headwater.graph.database.ConnectionFile.URL;
import static headwater.graph.database.ConnectionFile.USER;

import headwater.dml.text.Source;
import headwater.dml.text.Suggestions;
import headwater.graph.database.ConnectionFile;
import headwater.graph.database.Database;
import headwater.graph.database.Dbms;
import headwater.graph.model.Value;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a .dbc file in a scope, whose masker then hides its password. It throws {@link ParameterException}. */
public final class Databases {
    private static final int LONGEST = 1 << 16;
    private static final Pattern ONE_REFERENCE = Pattern.compile("\\$\\{\\w+}");
    private static final Pattern NODE = Pattern.compile("(?:[\\w.-]+|\\[[\\w:.%]+])(?::\\d{1,5})?");

    private final Scope scope;
    private final Source source;
    private final Map<String, ConnectionFile.Line> lines = new LinkedHashMap<>();
    private final Map<String, String> values = new HashMap<>();

    private Databases(Scope scope, Source source) {
        this.scope = scope;
        this.source = source;
    }

    public static Database read(Scope scope, Path file) {
        try {
            return new Databases(scope, scope.read(file)).read(file);
        } catch (IOException unreadable) {
            throw ParameterException.invalid(String.valueOf(unreadable.getMessage()));
        }
    }

    /** For a text that may not be saved yet. */
    public static Database read(Scope scope, Path file, String text) {
        return new Databases(scope, Scope.sourceOf(file, text)).read(file);
    }

    /** The keys that a kind of database can use, but for {@code dbms}. */
    public static List<String> keysOf(Dbms dbms) {
        return switch (dbms) {
            case SQLITE -> List.of(NAME);
            case POSTGRESQL, MARIADB -> List.of(NODES, NAME, USER, PASSWORD, URL);
            case JDBC -> List.of(URL, DRIVER_JAR, USER, PASSWORD);
        };
    }

    private Database read(Path file) {
        readLines();
        Dbms dbms = dbms();
        String name = get(NAME);
        List<Path> jars = new ArrayList<>();
        for (String jar : get(DRIVER_JAR).split(",", -1)) {
            if (!jar.isBlank()) {
                jars.add(path(DRIVER_JAR, jar.strip()));
            }
        }
        Path root = scope.sandbox().root();
        return new Database(
                (file.normalize().startsWith(root) ? root.relativize(file.normalize()) : file).toString(),
                dbms,
                dbms == Dbms.SQLITE ? path(NAME, name).toString() : name,
                get(NODES),
                get(URL),
                jars,
                get(USER),
                get(PASSWORD),
                scope.masker()::mask);
    }

    /** No message quotes a line, which may be a mistyped password. */
    private void readLines() {
        if (source.text().length() > LONGEST) {
            throw at("", "a connection file cannot have more than " + LONGEST + " characters");
        }
        List<ConnectionFile.Line> written = new ConnectionFile(source.text()).lines();
        for (ConnectionFile.Line line : written) {
            lines.put(line.key(), line);
            if (line.key().isEmpty()) {
                throw at("", "expected key: value, or a comment that starts with #");
            }
            if (!KEYS.contains(line.key())) {
                String hint = Suggestions.hint(line.key(), KEYS);
                throw at(
                        line.key(),
                        "unknown key" + (hint.isEmpty() ? "; the keys are " + String.join(", ", KEYS) : hint));
            }
            if (values.put(line.key(), expand(line)) != null) {
                throw at(line.key(), line.key() + " is given twice");
            }
        }
    }

    private String expand(ConnectionFile.Line line) {
        boolean isPassword = line.key().equals(PASSWORD);
        try {
            String value = scope.text(Value.of(line.value()));
            for (String secret : isPassword ? List.of(line.value()) : ConnectionFile.passwordsIn(line.value())) {
                for (String name : Quoting.namesAfterDollars(secret.replace("\\$", ""))) {
                    scope.masker().add(scope.parameter(name));
                }
            }
            for (String secret : isPassword ? List.of(value) : ConnectionFile.passwordsIn(value)) {
                scope.masker().add(secret);
            }
            return value;
        } catch (ParameterException failure) {
            boolean mayQuote = true;
            for (String secret : isPassword ? List.of(line.value()) : ConnectionFile.passwordsIn(line.value())) {
                mayQuote &= ONE_REFERENCE.matcher(secret).matches();
            }
            String reason = mayQuote
                    ? failure.reason()
                    : "the password names a parameter that has no usable value; write \\$ for a dollar sign";
            throw new ParameterException(failure.fault(), reason, source.place(line.valueStart(), line.valueEnd()));
        }
    }

    private Dbms dbms() {
        Dbms dbms = Dbms.named(get(DBMS));
        if (dbms == null) {
            throw at(DBMS, "dbms must be sqlite, postgresql or mariadb, or else jdbc with a url and a driver_jar");
        }
        for (String key : lines.keySet()) {
            if (!key.equals(DBMS) && !get(key).isEmpty() && !keysOf(dbms).contains(key)) {
                throw at(key, key + " has no meaning for dbms " + dbms.word());
            }
        }
        boolean hasUrl = dbms == Dbms.JDBC || !get(URL).isEmpty();
        for (String key : dbms == Dbms.SQLITE ? List.of(NAME) : List.of(NODES, NAME)) {
            if (get(key).isEmpty() != hasUrl) {
                throw at(key, hasUrl ? "give either url, or db_nodes and db_name" : key + " needs a value");
            }
        }
        String start = dbms == Dbms.JDBC ? "jdbc:" : "jdbc:" + dbms.word() + ":";
        if (hasUrl && !get(URL).startsWith(start)) {
            throw at(URL, "expected a url that starts with " + start);
        }
        if (dbms == Dbms.JDBC && get(DRIVER_JAR).isBlank()) {
            throw at(DRIVER_JAR, "driver_jar needs a value");
        }
        if (!get(NODES).isEmpty() && !NODE.matcher(get(NODES)).matches()) {
            throw at(NODES, "db_nodes must be a host, or host:port");
        }
        return dbms;
    }

    private String get(String key) {
        return values.getOrDefault(key, "");
    }

    private Path path(String key, String path) {
        try {
            return scope.sandbox().resolve(path).toAbsolutePath().normalize();
        } catch (InvalidPathException invalid) {
            throw at(key, key + " is not a path: " + invalid.getReason());
        }
    }

    private ParameterException at(String key, String reason) {
        ConnectionFile.Line line = lines.get(key);
        return ParameterException.invalid(reason)
                .at(line == null ? source.place(0, 0) : source.place(line.start(), line.end()));
    }
}
