package headwater.components.session;

import headwater.components.jdbc.Link;
import headwater.graph.database.Dbms;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The table in which a load that commits as it goes says how far it has got, in the same transaction as its rows. A load
 * has a mark, numbered 0, and a row for each record that was rejected.
 */
final class CommitTable {
    static final String NAME = "headwater_commits";

    /** In characters, of which some databases count each as up to four bytes. */
    private static final int LONGEST_REASON = 900;

    private final Link link;
    private final String name;

    /** How many records a load has got through, and a sum of their checksums. */
    record Mark(long count, long digest) {
        static final Mark START = new Mark(0, 0);

        String text() {
            return count + " " + digest;
        }
    }

    /** To be made before the job's own SQL can have changed the link's schema. */
    CommitTable(Link link) throws SQLException {
        this.link = link;
        String schema = link.dialect.schema(link.connection());
        name = (schema == null ? "" : link.quote(List.of(schema)) + ".") + NAME;
    }

    boolean exists() {
        try {
            link.execute("select load_id from " + name + " where 1 = 0");
            return true;
        } catch (SQLException problem) {
            if (link.dialect.isMissingTable(problem) || (link.database.dbms() == Dbms.JDBC && !link.isLost(problem))) {
                return false;
            }
            throw link.failure("commit-number cannot read the table " + NAME + ": ", problem);
        }
    }

    /** To be called outside a transaction. */
    void create() {
        try {
            link.execute("create table " + name + " (load_id varchar(36) not null, record_number decimal(19) not null,"
                    + " note varchar(4000), primary key (load_id, record_number))" + link.dialect.tableOptions());
        } catch (SQLException problem) {
            // Another job may have just made it.
            if (!exists()) {
                throw link.failure("commit-number needs the table " + NAME + ", and cannot make it: ", problem);
            }
        }
    }

    Mark mark(String load) throws SQLException {
        String note = notes(load, 0, 0).get(0L);
        try {
            return note == null
                    ? Mark.START
                    : new Mark(
                            Long.parseLong(note.substring(0, note.indexOf(' '))),
                            Long.parseLong(note.substring(note.indexOf(' ') + 1)));
        } catch (NumberFormatException | IndexOutOfBoundsException damaged) {
            throw new SQLException("its row in " + NAME + " is damaged", damaged);
        }
    }

    /** It fails if the mark is not where it was, as when a killed attempt's last commit came late. */
    void move(String load, Mark from, Mark to) throws SQLException {
        if (from.count() == 0) {
            add(load, Map.of(0L, to.text()));
            return;
        }
        try (PreparedStatement update =
                prepare("update " + name + " set note = ? where load_id = ? and record_number = 0 and note = ?")) {
            update.setString(1, to.text());
            update.setString(2, load);
            update.setString(3, from.text());
            if (update.executeUpdate() != 1) {
                throw new SQLException("something else has changed this load's row in " + NAME);
            }
        }
    }

    void add(String load, Map<Long, String> notes) throws SQLException {
        try (PreparedStatement insert =
                prepare("insert into " + name + " (load_id, record_number, note) values (?, ?, ?)")) {
            for (Map.Entry<Long, String> note : notes.entrySet()) {
                String text = note.getValue().replace('\0', ' ');
                boolean isLong = text.codePointCount(0, text.length()) > LONGEST_REASON;
                insert.setString(1, load);
                insert.setLong(2, note.getKey());
                insert.setString(
                        3, isLong ? text.substring(0, text.offsetByCodePoints(0, LONGEST_REASON)) + "..." : text);
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    /** By record number, from the first to the last. */
    Map<Long, String> notes(String load, long first, long last) throws SQLException {
        try (PreparedStatement query = prepare(
                "select record_number, note from " + name + " where load_id = ? and record_number between ? and ?")) {
            query.setString(1, load);
            query.setLong(2, first);
            query.setLong(3, last);
            Map<Long, String> notes = new HashMap<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    notes.put(rows.getLong(1), rows.getString(2));
                }
            }
            return notes;
        }
    }

    void remove(String load) throws SQLException {
        try (PreparedStatement delete = prepare("delete from " + name + " where load_id = ?")) {
            delete.setString(1, load);
            delete.executeUpdate();
        }
    }

    private PreparedStatement prepare(String sql) throws SQLException {
        return link.connection().prepareStatement(sql);
    }
}
