package headwater.components.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import headwater.graph.database.Dbms;
import org.junit.jupiter.api.Test;

class SqlTest {
    @Test
    void statementsEndAtSemicolonsOutsideQuotesCommentsAndBodies() {
        splits(Dbms.SQLITE, "create table event (begin int, trigger text)", "select ';', [a;b] /* ; */ from event");
        splits(
                Dbms.SQLITE,
                "create trigger t after insert on a begin update b set begin = case when 1 then 2 end; end",
                "select 1");
        splits(
                Dbms.POSTGRESQL,
                "do $$ begin perform 1; end $$",
                "select e'\\';', '\\' /* /* ; */ ; */ as x",
                "begin",
                "end");
        splits(Dbms.POSTGRESQL, "create function f() returns int begin atomic select 1; end", "select 2");
        splits(
                Dbms.MARIADB,
                "create definer = me procedure p() begin l: loop begin if 1 then leave l; end if; end; end loop l;"
                        + " case 1 when 1 then do 1; end case; end",
                "begin not atomic do 1; end",
                "select '\\';' # ;\n, 1--1",
                "/*!40101 set names utf8 */");
        assertThat(Sql.split("begin x(); end; select 1", Dbms.JDBC))
                .extracting(Sql::text)
                .containsExactly("begin x(); end;", "select 1");
    }

    @Test
    void onlyANameAfterAColonIsAField() {
        Sql sql = Sql.split("select :a::int, :b.c, x[i:j], ':d', j ? 'k' -- :e", Dbms.POSTGRESQL)
                .get(0);
        assertThat(sql.fields()).containsExactly("a", "b.c");
        assertThat(sql.prepared()).isEqualTo("select ?::int, ?, x[i:j], ':d', j ?? 'k'");
    }

    @Test
    void aMessageQuotesNoLiteral() {
        assertThat(Sql.split("create user\n  me password 'secret'", Dbms.POSTGRESQL)
                        .get(0)
                        .opening())
                .isEqualTo("create user me password ...");
    }

    private static void splits(Dbms dbms, String... statements) {
        assertThat(Sql.split("-- First.\n" + String.join(";\n;", statements) + " ; -- Last.", dbms))
                .extracting(Sql::text)
                .containsExactly(statements);
    }
}
