package headwater.components.session;

import headwater.components.jdbc.Dialect;
import headwater.graph.database.Database;

/**
 * What a component does with a database.
 *
 * @param commitNumber how many records it commits at a time; 0 to leave that to the job
 * @param table as the user wrote it; empty if the component has SQL instead
 */
public record Use(Database database, Role role, boolean autocommit, long commitNumber, String table) {
    /** The settings of every database component. */
    public interface Holder {
        Use use();
    }

    public enum Role {
        UNLOADS,
        LOOKS_UP,
        /** Its output depends on its changes, so it cannot pass over records that it has done. */
        LOOKS_UP_AND_WRITES,
        LOADS,
        TRUNCATES,
        RUNS_SQL
    }

    public boolean writes() {
        return role != Role.UNLOADS && role != Role.LOOKS_UP;
    }

    /** Whether a reader on another connection could see its changes or be in their way. */
    boolean disturbsReaders() {
        boolean changesOnlyRows = role == Role.LOADS || role == Role.LOOKS_UP_AND_WRITES;
        return writes()
                && !(changesOnlyRows
                        && !autocommit
                        && commitNumber == 0
                        && Dialect.of(database.dbms()).isolatesReaders());
    }

    /** What it has done once it has got through that many records or statements. */
    String deed(long count) {
        String place = (table.isEmpty() ? "" : table + " in ") + database;
        String unit = role == Role.RUNS_SQL ? "statement" : "record";
        if (role == Role.TRUNCATES) {
            return (count == 0 ? "nothing yet of " : "") + "the emptying of " + place;
        }
        return (count == 0 ? "no " + unit + " yet" : count == 1 ? unit + " 1" : unit + "s 1 to " + count) + " for "
                + place;
    }
}
