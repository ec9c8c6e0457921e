package headwater.project.importing;

import static java.util.Objects.requireNonNullElse;

import headwater.graph.database.ConnectionFile;
import headwater.graph.database.Dbms;
import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Converts a .dbc file. Only known keys are copied, and never a comment, so no password can come along. */
final class Connections {

    /** How each vendor's JDBC URL starts, and what comes between the host and the database. */
    private static final Map<String, List<String>> URLS = Map.of(
            "oracle", List.of("jdbc:oracle:thin:@//", "/"),
            "mssql", List.of("jdbc:sqlserver://", ";databaseName="),
            "teradata", List.of("jdbc:teradata://", "/DATABASE="),
            "db2", List.of("jdbc:db2://", "/"));

    private static final Set<String> USED =
            Set.of("dbms", "db_name", "db_nodes", "port", "user", "password", "encrypted_password", "");

    private Connections() {}

    /** @param name the file's, without its ending */
    static String convert(String text, String name, Report report) {
        ConnectionFile original = new ConnectionFile(text);
        String vendor = original.get(ConnectionFile.DBMS).toLowerCase(Locale.ROOT);
        if (vendor.isEmpty()) {
            throw new Unreadable("it has no dbms line, so it is cut short or is no database configuration");
        }
        String prefix = name.toUpperCase(Locale.ROOT).replaceAll("\\W", "_").replaceFirst("^(?=\\d)", "DB_") + "_";
        // Oracle's tools take user/password@database in the place of either name.
        String database = original.get(ConnectionFile.NAME).replaceFirst("(?s)^[^@]*/.*@", "");
        String user = original.get(ConnectionFile.USER).replaceFirst("(?s)/.*", "");
        String host = original.get(ConnectionFile.NODES).strip().split("[\\s,]+", -1)[0];
        String port = original.get("port");
        String node = host.isEmpty() || port.isEmpty() || host.contains(":") ? host : host + ":" + port;
        Dbms dbms = vendor.startsWith("postgres")
                ? Dbms.POSTGRESQL
                : vendor.equals("mysql") ? Dbms.MARIADB : requireNonNullElse(Dbms.named(vendor), Dbms.JDBC);
        ConnectionFile made = new ConnectionFile("").with(ConnectionFile.DBMS, dbms.word());
        if (dbms == Dbms.JDBC) {
            List<String> url = URLS.get(vendor.startsWith("db2") ? "db2" : vendor);
            made = made.with(
                            ConnectionFile.URL,
                            url == null
                                    ? wanted(prefix + "URL", "the JDBC URL", report)
                                    : url.get(0) + orWanted(node, prefix, report) + url.get(1) + database)
                    .with(
                            ConnectionFile.DRIVER_JAR,
                            wanted(prefix + "DRIVER_JAR", "the path of the vendor's JDBC driver", report));
            report.different("", Report.brief(vendor) + " is reached through JDBC; check the url with gde db test");
        } else {
            made = made.with(ConnectionFile.NODES, dbms == Dbms.SQLITE ? "" : orWanted(node, prefix, report))
                    .with(ConnectionFile.NAME, database);
        }
        String password = original.get(ConnectionFile.PASSWORD);
        boolean hasPassword = !(password + original.get("encrypted_password")).isEmpty()
                || !user.equals(original.get(ConnectionFile.USER))
                || !database.equals(original.get(ConnectionFile.NAME));
        if (dbms != Dbms.SQLITE) {
            made = made.with(ConnectionFile.USER, user);
            if (hasPassword) {
                made = made.with(
                        ConnectionFile.PASSWORD,
                        password.matches("\\$\\{\\w+}")
                                ? password
                                : wanted(prefix + "PASSWORD", "the password, which was not copied", report));
            }
        }
        List<String> unused = original.lines().stream()
                .map(ConnectionFile.Line::key)
                .filter(key -> !USED.contains(key))
                .distinct()
                .toList();
        if (!unused.isEmpty()) {
            report.dropped("", "the keys " + String.join(", ", unused));
        }
        if (original.lines().stream().anyMatch(line -> line.key().isEmpty())) {
            report.dropped("", "lines that are not key: value");
        }
        if (!host.equals(original.get(ConnectionFile.NODES).strip())) {
            report.dropped("", "all of db_nodes but the first");
        }
        return made.text();
    }

    private static String orWanted(String node, String prefix, Report report) {
        return node.isEmpty() ? wanted(prefix + "HOST", "the database's host", report) : node;
    }

    private static String wanted(String parameter, String what, Report report) {
        report.toDo("", "set " + parameter + ", in the environment or sandbox.local.json, to " + what);
        return "${" + parameter + "}";
    }
}
