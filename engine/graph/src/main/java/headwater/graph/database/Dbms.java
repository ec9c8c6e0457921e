package headwater.graph.database;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of database. Each is written in a .dbc file as its name in lower case. */
public enum Dbms {
    SQLITE("SQLite"),
    POSTGRESQL("PostgreSQL"),
    MARIADB("MariaDB"),
    /** Any other, through the user's own driver. */
    JDBC("Other (JDBC)");

    private final String title;

    Dbms(String title) {
        this.title = title;
    }

    /** Null if there is none of that name. */
    public static @Nullable Dbms named(String word) {
        for (Dbms dbms : values()) {
            if (dbms.name().equalsIgnoreCase(word)) {
                return dbms;
            }
        }
        return null;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }
}
