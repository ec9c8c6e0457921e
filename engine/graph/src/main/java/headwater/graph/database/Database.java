package headwater.graph.database;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a .dbc file says, with its parameters replaced. What it leaves out is empty.
 *
 * @param label the file, as messages name it
 * @param name for SQLite, an absolute path
 * @param nodes {@code host[:port]}
 * @param masker hides its password
 */
public record Database(
        String label,
        Dbms dbms,
        String name,
        String nodes,
        String url,
        List<Path> driverJars,
        String user,
        String password,
        UnaryOperator<String> masker) {
    /** The same for files that name the same database and user. It holds no password, but may hold other secrets. */
    public String identity() {
        String address = url;
        for (String secret : ConnectionFile.passwordsIn(url)) {
            address = address.replace(secret, "");
        }
        return String.join(" ", dbms.word(), name, nodes, address, user);
    }

    @Override
    public String toString() {
        return label;
    }
}
