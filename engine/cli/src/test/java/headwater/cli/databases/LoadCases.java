package headwater.cli.databases;

import static headwater.cli.databases.Shop.PEOPLE;
import static headwater.cli.databases.Shop.PERSON;
import static headwater.cli.databases.Shop.people;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What each component does, on any database. */
interface LoadCases {
    Shop shop();

    @Test
    default void aRefusedRowIsARejectAndItsBatchStillLoads() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE);
        List<String> lines = people(1, 3000);
        List<String> bad = List.of("1,again", "x,no number", "2.5,half", "7,again", "8,again", "2999,again");
        lines.add(1, bad.get(0));
        lines.addAll(1500, bad.subList(1, 5));
        lines.add(bad.get(5));
        shop.load(0, lines).output("Bad", "Load.reject").output("Why", "Load.error");
        assertThat(shop.run(1)).contains("record 2: ", "name=\"again\"");
        assertThat(shop.people()).isEmpty();

        shop.set("Load", "reject-threshold", "never-abort").run(0);
        assertThat(shop.people()).isEqualTo(people(1, 3000));
        assertThat(shop.lines("Bad")).isEqualTo(bad);
        List<String> why = shop.lines("Why");
        assertThat(why.get(0))
                .contains(
                        "record 2: " + shop.pick("UNIQUE constraint failed", "duplicate key value", "Duplicate entry"));
        assertThat(why.get(1)).contains("record 1501: field id: ");
        assertThat(why.get(2)).contains("2.5 has more decimal places than the column id holds");
    }

    @Test
    default void namesAreQuotedAndMatchedInAnyCase() throws Exception {
        Shop shop = shop();
        shop.sql(
                "create table \"order; \"\"list\"\".x\" (\"Id\" integer, \"from\" varchar(9) default 'here', \"Full Name\" varchar(50))");
        String table = "\"order; \"\"list\"\".x\"";
        assertThat(shop.gde(0, "db", "tables", "db/shop.dbc")).isEqualTo(table + "\n");
        shop.add("Load", "output-table", 0, "table", table)
                .input(
                        "In",
                        "record string(\",\") full_name; decimal(\"\\n\") id; end",
                        List.of("'); drop table x; --,1"),
                        "Load.write")
                .unload(
                        1,
                        "record decimal(\",\") ID; string(\",\") from; string(\"\\n\") full_name; end",
                        "table",
                        table)
                .run(0);
        assertThat(shop.lines("Out")).containsExactly("1,here,'); drop table x; --");
    }

    @Test
    default void whatIsMissingIsNamed() throws Exception {
        Shop shop = shop();
        shop.sql("create table people (id integer, nane varchar(9))", "insert into people values (null, 'a')");
        assertThat(shop.load(0, people(1, 1)).run(1)).contains("people has no column for the field name", "nane");
        assertThat(shop.set("Load", "table", "nobody").run(1)).contains("db/shop.dbc", "nobody");
        assertThat(shop.clear()
                        .unload(0, PERSON, "select", "select id, nane as name from people")
                        .run(1))
                .contains("row 1: column id: it is NULL");
        assertThat(shop.set("Unload", "select", "select 1 as id, 2 as id, 'a' as name")
                        .run(1))
                .contains("two columns named id");
    }

    @Test
    default void insertsFillSeveralTablesTogetherOrNotAtAll() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE, "create table names (name varchar(20) primary key)");
        shop.add("Load", "output-table", 0, "reject-threshold", "never-abort")
                .set(
                        "Load",
                        "insert",
                        "insert into people values (:id, ':id;'); -- :no\ninsert into names values (:NAME);")
                .input("In", PERSON, List.of("1,a", "2,a", "3,b"), "Load.write")
                .run(0);
        assertThat(shop.people()).containsExactly("1,:id;", "3,:id;");
        assertThat(shop.sql("select name from names order by 1")).containsExactly("a", "b");
    }

    @Test
    default void anUpdateThatChangesNoRowInsertsOrIsAReject() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE, "insert into people values (1, 'same'), (2, 'old')");
        shop.add("Save", "update-table", 0, "update-sql", "update people set name = :name where id = :id")
                .set("Save", "reject-threshold", "never-abort")
                .input("In", PERSON, List.of("1,same", "x,bad", "3,first", "2,", "3,second"), "Save.in")
                .output("Bad", "Save.reject")
                .run(0);
        assertThat(shop.people()).containsExactly("1,same", "2,null");
        assertThat(shop.lines("Bad")).containsExactly("x,bad", "3,first", "3,second");
        shop.set("Save", "no-actions-ok", true).run(0);
        assertThat(shop.lines("Bad")).containsExactly("x,bad");
        shop.set("Save", "insert-sql", "insert into people values (:id, :name)").run(0);
        assertThat(shop.people()).containsExactly("1,same", "2,null", "3,second");
    }

    @Test
    default void aJoinGivesARecordForEachRow() throws Exception {
        Shop shop = shop();
        shop.sql(
                "create table pets (owner integer, pet varchar(3))",
                "insert into pets values (1, 'cat'), (1, 'dog'), (3, null)");
        shop.add("Find", "join-with-db", 0, "select-sql", "select pet from pets where owner = :id order by pet")
                .input("In", PERSON, List.of("1,a", "2,b", "3,c"), "Find.in")
                .format("Find.out", "record string(\",\") name; string(\"\\n\") pet = NULL(\"-\"); end")
                .output("Out", "Find.out")
                .output("Unused", "Find.unused")
                .run(0);
        assertThat(shop.lines("Out")).containsExactly("a,cat", "a,dog", "c,-");
        assertThat(shop.lines("Unused")).containsExactly("2,b");

        shop.set("Find", "match-required", false, "maximum-matches", 1, "transform", """
                        type query_result_type = record string("") pet = NULL; end;
                        out :: join_with_db(in, query_result) =
                        begin
                          out.name :: in.name;
                          out.pet :: if (is_null(query_result)) "none" else query_result.pet;
                        end;""")
                .run(0);
        assertThat(shop.lines("Out")).containsExactly("a,cat", "b,none", "c,-");
    }

    @Test
    default void aMissRunsItsStatementsAndARefusalUndoesOnlyItsOwnRecord() throws Exception {
        Shop shop = shop();
        shop.sql("create table people (id integer primary key, name varchar(9) not null)");
        shop.add("Find", "join-with-db", 0, "select-sql", "select name as known from people where id = :id")
                .set(
                        "Find",
                        "execute-on-miss",
                        "insert into people values (:id, :name)",
                        "reject-threshold",
                        "never-abort")
                .input("In", PERSON, List.of("1,a", "2,", "1,b", "3,c"), "Find.in")
                .format("Find.out", "record decimal(\",\") id; string(\"\\n\") known; end")
                .output("Out", "Find.out")
                .output("Bad", "Find.reject")
                .run(0);
        assertThat(shop.lines("Out")).containsExactly("1,a", "1,a", "3,c");
        assertThat(shop.lines("Bad")).containsExactly("2,");
        assertThat(shop.people()).containsExactly("1,a", "3,c");
    }

    @Test
    default void statementsRunInOrderAndSomeMayFail() throws Exception {
        Shop shop = shop();
        shop.write(
                "make.sql",
                "drop table people;\n" + PEOPLE + ";\ninsert into people values (1, 'a;b');\n"
                        + "insert into people values (1, 'c');\ninsert into people values (2, 'd'); -- the end\n");
        shop.add("Make", "run-sql", 0, "sql", "make.sql", "ignore-drop-table-errors", true, "maximum-errors", 1)
                .output("Log", "Make.log");
        assertThat(shop.run(0)).contains("1 statements failed");
        assertThat(shop.people()).containsExactly("1,a;b", "2,d");
        assertThat(String.join("\n", shop.lines("Log")))
                .contains("statement 1 (drop table people): ", "statement 4 (insert");
        assertThat(shop.set("Make", "sql", "delete from people; selec 1; selec 2")
                        .run(1))
                .contains("statement 3 (selec 2)");
        assertThat(shop.people()).hasSize(2);
        assertThat(shop.set("Make", "sql", "delete from people; commit").run(2)).contains("autocommit=true");
    }

    @Test
    default void aTriggerKeepsItsSemicolonsAndGivesItsReason() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE);
        shop.add(
                "Make",
                "run-sql",
                0,
                "sql",
                shop.pick(
                                "create trigger t before insert on people begin select case when new.id = 2 then raise(abort, 'no twos') end; end;",
                                "create function f() returns trigger language plpgsql as $body$ begin if new.id = 2 then raise 'no twos'; end if;"
                                        + " return new; end $body$; create trigger t before insert on people for each row execute function f();",
                                "create trigger t before insert on people for each row begin if new.id = 2 then"
                                        + " signal sqlstate '45000' set message_text = 'no twos'; end if; end;")
                        + " insert into people values (9, 'z')");
        shop.load(1, people(1, 3), "reject-threshold", "never-abort")
                .output("Why", "Load.error")
                .run(0);
        assertThat(shop.people()).containsExactly("1,person 1", "3,person 3", "9,z");
        assertThat(shop.lines("Why")).singleElement().asString().contains("record 2: no twos");
    }

    @Test
    default void aParameterInALiteralStaysText() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE, "insert into people values (1, 'a')");
        shop.unload(0, PERSON, "select", "select id, '$WHO' as name from people /* it's $NONE */ where id <> 2-$N");
        for (String who : List.of("O'Neil", "x\\' or 1=1 --", "ends in \\", "\"$N\" :id ?")) {
            shop.run(0, "-p", "WHO=" + who, "-p", "N=-1");
            assertThat(shop.lines("Out")).containsExactly("1," + who);
        }
        assertThat(shop.run(2, "-p", "WHO=a", "-p", "N=1 or 1=1")).contains("must be a number or a name");
    }

    @Test
    default void partitionsShareOutTheRows() throws Exception {
        Shop shop = shop();
        shop.sql(
                "create table people (id integer, name varchar(20))",
                "insert into people values (-4, 'below'), (0, null)");
        shop.add("Load", "output-table", 0, "table", "people")
                .layout("Load", 3)
                .other("Deal", "partition-by-round-robin")
                .input("In", PERSON, people(1, 500), "Deal.in")
                .flow("Deal.out", "Load.write")
                .run(0);
        List<String> all = people(1, 500);
        all.addAll(List.of("-4,below", "0,"));
        shop.clear().unload(0, PERSON, "select", "select * from people").layout("Unload", 3);
        assertThat(shop.run(2)).contains("would read every row");
        for (String column : List.of("id", "name")) {
            shop.set("Unload", "select", "select * from people where ABLOCAL(" + column + ")")
                    .run(0);
            assertThat(shop.lines("Out")).containsExactlyInAnyOrderElementsOf(all);
        }
        shop.set("Unload", "select", "select * from people where id > 0 and ABLOCAL() order by id", "max-rows", 2)
                .set("Unload", "ablocal-expr", "id % number_of_partitions() = this_partition() -- or so")
                .run(0);
        assertThat(shop.lines("Out")).containsExactlyInAnyOrderElementsOf(people(1, 6));
    }

    @Test
    default void aPreviewAsksBeforeItQueriesAndNeverWrites() throws Exception {
        Shop shop = shop();
        shop.sql(PEOPLE, "insert into people values (1, 'Ada')");
        shop.unload(0, PERSON, "table", "people")
                .load(0, people(2, 3))
                .output("Bad", "Load.reject")
                .save();
        assertThat(shop.gde(2, "preview", "mp/main.mp", "Unload.read"))
                .contains("Unload queries db/shop.dbc")
                .doesNotContain("Ada");
        assertThat(shop.gde(0, "preview", "mp/main.mp", "Unload.read", "--allow-outside"))
                .contains("Ada");
        assertThat(shop.gde(1, "preview", "mp/main.mp", "Load.reject", "--allow-outside"))
                .contains("which a preview never does");
        assertThat(shop.people()).hasSize(1);
    }
}
