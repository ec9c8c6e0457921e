package headwater.components;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Rig.Row;
import headwater.components.Specimens.Specimen;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The {@link Specimens} of the database components, on SQLite. */
final class DatabaseSpecimens {
    private static final String S = Rig.SUBJECT;

    /** SQLite refuses a statement of more than a million bytes. */
    private static final int ROWS_AN_INSERT = 50_000;

    private DatabaseSpecimens() {}

    static List<Specimen> all() {
        return List.of(
                specimen(
                        "input-table",
                        rig -> filled(rig).take(S + ".read", Rig.FORMAT).trial.layout(S, rig.ways),
                        rig -> eachPartition(rig, rig::rows),
                        "table",
                        "t",
                        "ablocal-expr",
                        "k % number_of_partitions() = this_partition()"),
                specimen(
                        "output-table",
                        rig -> empty(rig).feed(S + ".write"),
                        rig -> holds(rig, rig.allRows()),
                        "table",
                        "t"),
                specimen(
                        "update-table",
                        rig -> empty(rig).feed(S + ".in"),
                        rig -> holds(rig, totals(rig.allRows())),
                        "update-sql",
                        "update t set v = v + :v where k = :k",
                        "insert-sql",
                        "insert into t values (:k, :v)"),
                specimen(
                        "join-with-db",
                        rig -> filled(rig)
                                .feed(S + ".in")
                                .take(S + ".out", "record decimal(\",\") k; decimal(\"\\n\") n; end"),
                        rig -> eachPartition(
                                rig,
                                partition -> rig.rows(partition).stream()
                                        .map(row -> new Row(row.k(), (int) rig.rows(partition).stream()
                                                .filter(other -> other.k() == row.k())
                                                .count()))
                                        .toList()),
                        "select-sql",
                        "select count(*) as n from t where k = :k"),
                specimen(
                        "run-sql",
                        DatabaseSpecimens::filled,
                        rig -> holds(
                                rig,
                                rig.allRows().stream()
                                        .map(row -> new Row(row.k(), 2 * row.v() + 1))
                                        .toList()),
                        "sql",
                        "update t set v = 2 * v; update t set v = v + 1"),
                specimen("truncate-table", DatabaseSpecimens::filled, rig -> holds(rig, List.of()), "table", "t"));
    }

    private static Specimen specimen(
            String type, Consumer<Rig> wiring, Specimens.Verdict verdict, Object... parameters) {
        return new Specimen(type, List.of(parameters), wiring, verdict);
    }

    private static Rig empty(Rig rig) {
        rig.trial.write("shop.dbc", "dbms: sqlite\ndb_name: shop.db\n").set(S, "config-file", "shop.dbc");
        run(rig, "create table t (k integer, v integer)");
        run(rig, "create index by_key on t (k)");
        return rig;
    }

    private static Rig filled(Rig rig) {
        empty(rig);
        List<Row> rows = rig.allRows();
        for (int from = 0; from < rows.size(); from += ROWS_AN_INSERT) {
            run(
                    rig,
                    rows.subList(from, Math.min(rows.size(), from + ROWS_AN_INSERT)).stream()
                            .map(Row::toString)
                            .collect(Collectors.joining("), (", "insert into t values (", ")")));
        }
        return rig;
    }

    private static List<Row> totals(List<Row> rows) {
        return rows.stream().collect(Collectors.groupingBy(Row::k, Collectors.summingInt(Row::v))).entrySet().stream()
                .map(total -> new Row(total.getKey(), total.getValue()))
                .toList();
    }

    private static void eachPartition(Rig rig, IntFunction<List<Row>> model) {
        for (int partition = 0; partition < rig.ways; partition++) {
            assertThat(rig.result(partition))
                    .isEqualTo(
                            model.apply(partition).stream().map(Row::toString).toList());
        }
    }

    private static void holds(Rig rig, List<Row> rows) {
        assertThat(run(rig, "select k || ',' || v from t order by 1"))
                .isEqualTo(rows.stream().map(Row::toString).sorted().toList());
    }

    private static List<String> run(Rig rig, String sql) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + rig.trial.file("shop.db"));
                Statement statement = connection.createStatement()) {
            List<String> cells = new ArrayList<>();
            for (ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null;
                    rows != null && rows.next(); ) {
                cells.add(rows.getString(1));
            }
            return cells;
        } catch (SQLException problem) {
            throw new AssertionError(problem);
        }
    }
}
