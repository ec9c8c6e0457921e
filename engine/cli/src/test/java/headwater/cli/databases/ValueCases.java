package headwater.cli.databases;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Values go in and come out exactly, or are refused. */
interface ValueCases {
    String EVERYTHING = """
            record
              decimal("|") id;
              utf8 string(int) words = NULL;
              void(int) bytes = NULL;
              decimal("|".4) money = NULL;
              decimal("|") huge = NULL;
              real(8) wide = NULL;
              real(4) narrow = NULL;
              date("DD.MM.YYYY") born = NULL;
              datetime("YYYY-MM-DD HH24:MI:SS.NNNNNN") seen = NULL;
              integer(8) large = NULL;
            end""";

    Shop shop();

    /** New York, where the job runs, has no 02:30 on that day in March; and Java's old calendar no 10 October 1582. */
    @Test
    default void everyKindOfValueMakesTheRoundTrip() throws Exception {
        Shop shop = shop();
        for (String table : List.of("copied", "bound")) {
            shop.sql("create table " + table + " (id integer primary key, words text, bytes "
                    + shop.pick("blob", "bytea", "blob")
                    + ", money decimal(14,4), huge "
                    + (table.equals("bound")
                            ? shop.pick("numeric", "numeric", "decimal(65,20)")
                            : shop.pick("text", "numeric", "decimal(65,20)"))
                    + ", wide double precision, narrow " + shop.pick("real", "real", "float") + ", born date, seen "
                    + shop.pick("timestamp", "timestamp", "datetime(6)") + ", large bigint)");
        }
        List<String> rows = new ArrayList<>(List.of(
                "{\"id\":1,\"words\":null,\"bytes\":null,\"money\":null,\"huge\":null,\"wide\":null,\"narrow\":null,\"born\":null,\"seen\":null,\"large\":null}",
                row(2, "", "", "0.0000", "0.00000000000000000001", 0, 0, "01.01.0001", "1582-10-10 00:00:00.000000", 0),
                row(
                        3,
                        "\\\\N\\t\\n\\r\\\\. ' \\\" é 漢 😀 ",
                        "00ff5c4e0a09",
                        "-9999999999.9999",
                        "-0.00000000000000000012",
                        0.1 + 0.2,
                        16777215f,
                        "31.12.9999",
                        "2024-03-10 02:30:00.000001",
                        Long.MIN_VALUE)));
        Random random = new Random(8);
        while (rows.size() < 300) {
            byte[] bytes = new byte[random.nextInt(20)];
            random.nextBytes(bytes);
            LocalDateTime moment = LocalDateTime.of(1000, 1, 1, 0, 0).plusSeconds(random.nextLong(1L << 37));
            rows.add(row(
                    rows.size() + 1,
                    random.ints(random.nextInt(12), 0, 8)
                            .mapToObj(List.of("\\\\", "\\t", "\\n", "N", "é", " ", "x", "|")::get)
                            .collect(Collectors.joining()),
                    HexFormat.of().formatHex(bytes),
                    BigDecimal.valueOf(random.nextLong(1L << 46), 4).toPlainString(),
                    BigDecimal.valueOf(random.nextLong(1L << 44) * 10 + 1, 20).toPlainString(),
                    random.nextGaussian() * Math.pow(10, random.nextInt(60) - 30),
                    random.nextFloat(),
                    moment.format(DateTimeFormatter.ofPattern("dd.MM.uuuu")),
                    moment.format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss")) + "."
                            + (100000 + 1000 * random.nextInt(900)),
                    random.nextLong()));
        }
        shop.write("In", rows);
        shop.other("In", "read-json", "url", "In")
                .format("In.read", EVERYTHING)
                .other("Both", "replicate")
                .flow("In.read", "Both.in")
                .other("Given", "write-json", "url", "Given")
                .flow("Both.out", "Given.write")
                .add("Copy", "output-table", 0, "table", "copied")
                .flow("Both.out", "Copy.write")
                .add(
                        "Bind",
                        "output-table",
                        0,
                        "insert",
                        "insert into bound values (:id, :words, :bytes, :money, :huge, :wide, :narrow, :born, :seen, :large)")
                .flow("Both.out", "Bind.write");
        // A limit on the rows has PostgreSQL use a cursor, and not COPY.
        List<String> readers = List.of("copied 0", "copied 999", "bound 0");
        for (String reader : readers) {
            shop.add(
                            reader,
                            "input-table",
                            1,
                            "select",
                            "select * from " + reader.split(" ", -1)[0] + " order by id",
                            "max-rows",
                            reader.split(" ", -1)[1])
                    .format(reader + ".read", EVERYTHING)
                    .other("From " + reader, "write-json", "url", reader)
                    .flow(reader + ".read", "From " + reader + ".write");
        }
        assertThat(shop.spawn().waitFor()).as("%s", shop.lines("said")).isZero();
        for (String reader : readers) {
            assertThat(shop.lines(reader)).as(reader).isEqualTo(shop.lines("Given"));
        }
        assertThat(shop.sql("select count(*) from copied where words = '' and length(bytes) = 0 and id = 2"))
                .containsExactly("1");
        assertThat(shop.sql("select id from bound where seen = '2024-03-10 02:30:00.000001' and born = '9999-12-31'"))
                .containsExactly("3");
    }

    private static String row(
            int id,
            String words,
            String bytes,
            String money,
            String huge,
            double wide,
            float narrow,
            String born,
            String seen,
            long big) {
        return "{\"id\":%s,\"words\":\"%s\",\"bytes\":\"%s\",\"money\":%s,\"huge\":%s,\"wide\":%s,\"narrow\":%s,\"born\":\"%s\",\"seen\":\"%s\",\"large\":%s}"
                .formatted(id, words, bytes, money, huge, wide, narrow, born, seen, big);
    }

    @Test
    default void aGeneratedFormatCopiesATableThroughAFile() throws Exception {
        Shop shop = shop();
        String columns =
                " (id integer not null, \"end\" varchar(20), \"unit price\" decimal(9,2), born date, ok boolean, at "
                        + shop.pick("timestamptz", "timestamptz", "timestamp(3) null") + ", lunch time, photo "
                        + shop.pick("blob", "bytea", "blob") + ")";
        shop.sql(
                "create table one" + columns,
                "create table two" + columns,
                "insert into one values (1, 'a|b', 1.5, '2024-02-29', true, '2024-02-29 10:11:12.125000"
                        + shop.pick("+02:00", "+02", "") + "', '12:30:00', "
                        + shop.pick("x'00ff'", "'\\x00ff'", "x'00ff'") + ")",
                "insert into one (id) values (2)");
        String format = shop.gde(0, "db", "dml", "db/shop.dbc", "one");
        assertThat(format)
                .contains(
                        "decimal(\"|\") id;",
                        "string(int) end_ = NULL;",
                        "decimal(\"|\".2) unit_price = NULL;",
                        "void(int) photo");
        shop.unload(0, format, "table", "one").run(0);
        shop.clear()
                .other("Out", "input-file", "url", "Out")
                .format("Out.read", format)
                .add("Load", "output-table", 0, "table", "two")
                .flow("Out.read", "Load.write")
                .run(0);
        assertThat(shop.sql("select id from (select * from one intersect select * from two) same order by id"))
                .containsExactly("1", "2");
    }

    @Test
    default void aValueIsNeverRoundedOnItsWayInOrOut() throws Exception {
        Shop shop = shop();
        shop.sql("create table t (price decimal(30,2), born date)");
        String format = "record decimal(\",\") price; datetime(\"YYYY-MM-DD HH24:MI\")(\"\\n\") born; end";
        String huge = "123456789012345678901234.56";
        shop.add("Load", "output-table", 0, "table", "t", "reject-threshold", "never-abort")
                .input(
                        "In",
                        format,
                        List.of(
                                "1.250,2024-01-01 00:00",
                                "1.255,2024-01-01 00:00",
                                "2,2024-01-01 00:01",
                                huge + ",2024-01-01 00:00"),
                        "Load.write")
                .output("Why", "Load.error")
                .unload(1, format, "select", "select * from t order by price")
                .run(0);
        assertThat(String.join("\n", shop.lines("Why")))
                .contains(
                        "record 2: field price: 1.255 has more",
                        "record 3: field born: ",
                        shop.pick("only 15 digits", "", ""));
        List<String> kept = List.of("1.25,2024-01-01 00:00", huge + ",2024-01-01 00:00");
        assertThat(shop.lines("Out")).isEqualTo(kept.subList(0, shop.pick(1, 2, 2)));
        assertThat(shop.clear()
                        .unload(0, "record decimal(\"\\n\".1) price; end", "table", "t")
                        .run(1))
                .contains("column price: \"1.25\" has more decimal places");
        assertThat(shop.clear()
                        .unload(0, "record date(\"YYYYMMDD\") d; end", "select", "select '2024-01-01 00:00:01' as d")
                        .run(1))
                .contains("has more than the format");
    }

    @Test
    default void paddingCharacterSetsAndSubrecordsAreTheFormatsOwnBusiness() throws Exception {
        Shop shop = shop();
        shop.sql("create table t (code varchar(9), sale_amount decimal(5,2), sale_day date)");
        String format =
                "record ebcdic string(6) code; record packed decimal(5,2) amount; date(\"YYYYMMDD\") day; end sale; end";
        shop.other(
                        "Make",
                        "create-data",
                        "num-records",
                        1,
                        "transform",
                        "out :: create(index) = begin out.code :: \"é1\"; out.sale.amount :: -1.5; out.sale.day :: \"20240229\"; end;")
                .format("Make.out", format)
                .other("Both", "replicate")
                .flow("Make.out", "Both.in")
                .output("Given", "Both.out")
                .add("Load", "output-table", 0, "table", "t")
                .flow("Both.out", "Load.write")
                .unload(1, format, "table", "t")
                .run(0);
        assertThat(shop.sql("select code, sale_day from t where sale_amount = -1.5"))
                .containsExactly("é1,2024-02-29");
        assertThat(shop.folder.resolve("Out")).hasSameBinaryContentAs(shop.folder.resolve("Given"));
    }

    @Test
    default void anUnloadLargerThanMemoryStreams() throws Exception {
        Shop shop = shop();
        String rows = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 900) select i as id, "
                + shop.pick("hex(zeroblob(50000))", "repeat('x', 100000)", "repeat('x', 100000)") + " as name from n";
        shop.sql(Shop.PEOPLE);
        shop.other("Bin", "trash");
        for (int most : shop.pick(List.of(0), List.of(0, 999), List.of(0))) {
            shop.add("Unload" + most, "input-table", 0, "select", rows, "max-rows", most)
                    .format("Unload" + most + ".read", Shop.PERSON)
                    .flow("Unload" + most + ".read", "Bin.in");
        }
        assertThat(shop.spawn().waitFor()).as("%s", shop.lines("said")).isZero();
        assertThat(shop.lines("events")).last().asString().contains("\"records\":900");
    }
}
