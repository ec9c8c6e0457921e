package headwater.components;

import static headwater.components.Rig.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;

import headwater.components.Rig.Row;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For every component, a way to use it and a plain model of what it then gives. */
final class Specimens {
    private static final String S = Rig.SUBJECT;
    private static final String IN = S + ".in";
    private static final String OUT = S + ".out";
    private static final String LINE = "record string(\"\\n\") line; end";
    private static final String COPY = "begin out.* :: in.*; end;";
    private static final String SUM = "(in) = begin out.k :: in.k; out.v :: sum(in.v); end;";
    private static final String PAIR = "(a, b) = begin out.k :: a.k; out.v :: a.v + b.v; end;";

    /** Throws if the rig's result is wrong. */
    interface Verdict {
        void check(Rig rig);
    }

    record Specimen(String type, List<Object> parameters, Consumer<Rig> wiring, Verdict verdict) {
        @Override
        public String toString() {
            return type + (parameters.contains("sorted-input") ? ", unsorted" : "");
        }
    }

    private final List<Specimen> all = new ArrayList<>();

    private Specimens() {}

    static List<Specimen> all() {
        Specimens specimens = new Specimens();
        specimens.datasets();
        specimens.transforms();
        specimens.summaries();
        specimens.sortsAndPartitions();
        specimens.validators();
        specimens.miscellaneous();
        specimens.all.addAll(DatabaseSpecimens.all());
        return specimens.all;
    }

    private void datasets() {
        Function<Row, String> json = row -> "{\"k\":" + row.k() + ",\"v\":" + row.v() + "}";
        add("input-file", reading(Row::toString), each(rows -> rows));
        add("read-csv", reading(Row::toString), each(rows -> rows), "header", false);
        add("read-json", reading(json), each(rows -> rows));
        add("output-file", Specimens::writing, each(rows -> rows));
        add("write-csv", Specimens::writing, each(rows -> rows), "header", false);
        add(
                "write-json",
                Specimens::writing,
                each(rows -> rows.stream().map(json).toList()));
        add(
                "intermediate-file",
                rig -> rig.feed(S + ".write").take(S + ".read", null).trial.set(S, "url", rig.url("kept")),
                each(rows -> rows));
        add(
                "lookup-file",
                rig -> rig.feed("Find.in")
                        .trial
                        .set(S, "url", rig.data("table", Row::toString))
                        .format(S + ".read", FORMAT)
                        .add(
                                "Find",
                                "reformat",
                                "transform",
                                "out :: reformat(in) = begin out.k :: in.k; out.v :: lookup_count(\"" + S
                                        + "\", in.k); end;")
                        .add("Result", "output-file", "url", rig.url("out"))
                        .format("Result.write", FORMAT)
                        .flow("Find.out", "Result.write"),
                each(rows -> byGroup(rows, group -> group.stream().map(row -> new Row(row.k(), group.size())))),
                "key",
                "{k}");
        add(
                "read-multiple-files",
                rig -> {
                    rig.trial.write("even", "0,0\n").write("odd", "1,1\n1,2\n");
                    through(FORMAT).accept(rig);
                },
                each(rows -> rows.stream()
                        .flatMap(row -> row.v() % 2 == 0 ? Stream.of("0,0") : Stream.of("1,1", "1,2"))
                        .toList()),
                "transform",
                "out :: get_filename(in) = begin out :: if (in.v % 2) \"odd\" else \"even\"; end;");
        add(
                "write-multiple-files",
                rig -> rig.feed(IN),
                rig -> {
                    for (int partition = 0; partition < rig.ways; partition++) {
                        String name = "many/" + partition;
                        assertThat(Files.exists(rig.trial.file(name)) ? rig.trial.lines(name) : List.of())
                                .isEqualTo(text(rig.rows(partition)));
                    }
                },
                "transform",
                "out :: get_filename(in) = begin out :: \"many/\" + (decimal(\"\"))this_partition(); end;");
    }

    private void transforms() {
        add(
                "filter-by-expression",
                through(null),
                each(rows -> rows.stream().filter(row -> row.v() % 3 != 0).toList()),
                "select-expr",
                "v % 3");
        add(
                "reformat",
                through(FORMAT),
                each(rows -> rows.stream().map(row -> new Row(row.v(), row.k())).toList()),
                "transform",
                "out :: reformat(in) = begin out.k :: in.v; out.v :: in.k; end;");
        add(
                "dedup-sorted",
                through(null),
                each(rows -> byGroup(rows, group -> group.stream().limit(1))),
                "key",
                "{k}");
        add(
                "normalize",
                through(FORMAT),
                each(rows -> rows.stream()
                        .flatMap(row -> Collections.nCopies(row.v() % 3, row).stream())
                        .toList()),
                "transform",
                "out :: length(in) = begin out :: in.v % 3; end; out :: normalize(in, index) = " + COPY);
        add(
                "transformer",
                through(FORMAT),
                each(rows -> byGroup(rows, group -> group.stream().map(row -> new Row(row.k(), group.size())))),
                "transform",
                """
                let int saved = 0;
                out :: stage(in) = begin saved = SaveInputRecord(); end;
                out :: loop_while(in) = begin out :: LastRowInGroup(in.k) and iteration() <= saved; end;
                out :: loop(in) = begin let int taken = GetSavedInputRecord(); end;
                out :: derive0(in) = begin out.k :: in.k; out.v :: saved; end;""");
        Consumer<Rig> twoInputs = rig -> rig.feed(IN + 0).feed(IN + 1).take(OUT, FORMAT);
        add(
                "fuse",
                twoInputs,
                each(rows ->
                        rows.stream().map(row -> new Row(row.k(), 2 * row.v())).toList()),
                "transform",
                "out :: fuse" + PAIR);
        Function<List<Row>, List<?>> joined = rows -> byGroup(
                rows,
                group -> group.stream()
                        .flatMap(left -> group.stream().map(right -> new Row(left.k(), left.v() + right.v()))));
        add("join", twoInputs, each(joined), "key", "{k}", "transform", "out :: join" + PAIR);
        add(
                "join",
                twoInputs,
                together(joined),
                "key",
                "{k}",
                "transform",
                "out :: join" + PAIR,
                "sorted-input",
                false);
    }

    private void summaries() {
        Function<List<Row>, List<?>> totals = rows -> byGroup(rows, group -> Stream.of(total(group)));
        Function<List<Row>, List<?>> running = rows -> byGroup(
                rows, group -> IntStream.rangeClosed(1, group.size()).mapToObj(end -> total(group.subList(0, end))));
        String aggregate =
                "out :: aggregate(agg, in) = begin out.k :: in.k; out.v :1: agg.v + in.v; out.v :: in.v; end;";
        String both = """
                type temporary_type = record decimal("") v; end;
                temp :: initialize(in) = begin temp.v :: 0; end;
                temp :: scan(temp, in) = begin temp.v :: temp.v + in.v; end;
                out :: scan_finalize(temp, in) = begin out.k :: in.k; out.v :: temp.v; end;
                out :: rollup_finalize(temp, in) = begin out.k :: in.k; out.v :: temp.v; end;""";
        Consumer<Rig> rollupPort = rig -> rig.feed(IN)
                .take(S + ".rollup", FORMAT)
                .trial
                .add("Drop", "trash")
                .format(OUT, FORMAT)
                .flow(OUT, "Drop.in");
        add("rollup", through(FORMAT), each(totals), "key", "{k}", "transform", "out :: rollup" + SUM);
        add(
                "rollup",
                through(FORMAT),
                together(totals),
                "key",
                "{k}",
                "transform",
                "out :: rollup" + SUM,
                "sorted-input",
                false);
        add("scan", through(FORMAT), each(running), "key", "{k}", "transform", "out :: scan" + SUM);
        add(
                "scan",
                through(FORMAT),
                each(running),
                "key",
                "{k}",
                "transform",
                "out :: scan" + SUM,
                "sorted-input",
                false);
        add("aggregate", through(FORMAT), each(totals), "key", "{k}", "transform", aggregate);
        add(
                "aggregate",
                through(FORMAT),
                together(totals),
                "key",
                "{k}",
                "transform",
                aggregate,
                "sorted-input",
                false);
        add("scan-with-rollup", rollupPort, each(totals), "key", "{k}", "transform", both);
        add("scan-with-rollup", rollupPort, together(totals), "key", "{k}", "transform", both, "sorted-input", false);
        add("denormalize-sorted", through(FORMAT), each(totals), "key", "{k}", "transform", """
                type element_type = decimal("");
                type denormalization_type = element_type[int];
                out :: denormalize(denorm, in, count) = begin out.index :: count; out.elt :: in.v; end;
                out :: finalize(denorm, in) = begin out.k :: in.k; out.v :: vector_sum(denorm); end;""");
    }

    private void sortsAndPartitions() {
        Comparator<Row> byValue = Comparator.comparingInt(Row::v);
        Verdict unchanged = together(rows -> rows);
        add("sort", through(null), each(rows -> rows.stream().sorted(byValue).toList()), "key", "{v}");
        add(
                "checkpointed-sort",
                through(null),
                each(rows -> rows.stream().sorted(byValue).toList()),
                "key",
                "{v}");
        add(
                "sort-within-groups",
                through(null),
                each(rows -> byGroup(rows, group -> group.stream().sorted(byValue))),
                "major-key",
                "{k}",
                "minor-key",
                "{v}");
        add("partition-by-key-and-sort", through(null), unchanged, "key", "{v}");
        add(
                "find-splitters",
                rig -> rig.serially().feed(IN).take(OUT, null),
                rig -> assertThat(rig.result(0))
                        .isEqualTo(text(rig.allRows().stream()
                                .sorted(Comparator.comparingInt(Row::k).thenComparing(byValue))
                                .skip(Math.max(0, rig.allRows().size() - 1) / 2)
                                .limit(1)
                                .toList())),
                "key",
                "{k; v}",
                "num-partitions",
                2);
        add("partition-by-key", through(null), unchanged, "key", "{v}");
        add("partition-by-round-robin", through(null), unchanged);
        add("partition-by-expression", through(null), unchanged, "function", "v");
        add(
                "partition-by-percentage",
                rig -> rig.feed(IN).take(OUT, null).trial.set(S, "percentages", "20 ".repeat(rig.ways)),
                unchanged);
        add(
                "partition-by-range",
                rig -> rig.feed(IN)
                        .take(OUT, null)
                        .trial
                        .set(S, "splitters", rig.ways == 1 ? "[vector]" : "[vector 10, 50]"),
                unchanged,
                "key",
                "{v}");
        add("partition-with-load-balance", through(null), unchanged);
        add("broadcast", through(null), rig -> {
            for (int partition = 0; partition < rig.ways; partition++) {
                assertThat(sorted(rig.result(partition))).isEqualTo(sorted(rig.allRows()));
            }
        });
        Consumer<Rig> fanIn = rig -> rig.serially().feed(IN).take(OUT, null);
        add("gather", fanIn, unchanged);
        add("interleave", fanIn, unchanged);
        add("merge", fanIn, rig -> assertThat(rig.result(0)).isEqualTo(text(rig.allRows())), "key", "{k}");
        add(
                "concatenate",
                fanIn,
                rig -> assertThat(rig.result(0))
                        .isEqualTo(text(IntStream.range(0, rig.ways)
                                .mapToObj(rig::rows)
                                .flatMap(List::stream)
                                .toList())));
    }

    private void validators() {
        add("validate-records", through(null), each(rows -> rows));
        add("check-order", through(null), each(rows -> List.of()), "key", "{k}");
        add("compare-records", rig -> rig.feed(IN + 0).feed(IN + 1).take(OUT, null), each(rows -> List.of()));
        add("compute-checksum", through(null), rig -> {
            for (int partition = 0; partition < rig.ways; partition++) {
                assertThat(rig.result(partition))
                        .singleElement()
                        .asString()
                        .startsWith(rig.rows(partition).size() + "|"
                                + rig.trial.text(rig.file("in", partition)).length() + "|");
            }
        });
        add(
                "compare-checksums",
                rig -> {
                    for (int side = 0; side < 2; side++) {
                        rig.feed("Sum" + side + ".in")
                                .trial
                                .add("Sum" + side, "compute-checksum")
                                .flow("Sum" + side + ".out", IN + side);
                    }
                },
                rig -> {
                    rig.trial.set("Source0", "url", rig.data("other", row -> row + "0"));
                    if (!rig.allRows().isEmpty()) {
                        assertThat(rig.trial.fail()).contains("checksums differ");
                    }
                });
        add("generate-records", Specimens::making, counting(), "command-line", "-sequential k 1 -expression v 2 * k");
    }

    private void miscellaneous() {
        add("replicate", through(null), each(rows -> rows));
        add(
                "trash",
                rig -> rig.feed(IN),
                rig -> assertThat(Trial.progressOf(rig.trial.succeed(), S).recordsIn())
                        .isEqualTo(rig.allRows().size()));
        add(
                "leading-records",
                through(null),
                each(rows -> rows.stream().limit(50).toList()),
                "num-records",
                50);
        add("redefine-format", through(LINE), each(rows -> rows));
        add("run-program", through(FORMAT), each(rows -> rows), "commandline", "cat");
        add(
                "create-data",
                Specimens::making,
                counting(),
                "transform",
                "out :: create(index) = begin out.k :: index; out.v :: 2 * index; end;");
        add(
                "sample",
                through(null),
                rig -> {
                    for (int partition = 0; partition < rig.ways; partition++) {
                        List<String> rows = text(rig.rows(partition));
                        assertThat(rig.result(partition))
                                .hasSize(Math.min(70, rows.size()))
                                .isSubsetOf(rows);
                    }
                },
                "sample-size",
                70);
        add(
                "meta-pivot",
                through("record decimal(\",\") k; string(\"=\") name; string(\"\\n\") value; end"),
                each(rows -> rows.stream().map(row -> row.k() + ",v=" + row.v()).toList()),
                "name-field",
                "name",
                "value-field",
                "value",
                "pivot1",
                "k");
        add(
                "assign-keys",
                rig -> rig.feed(IN).feed(S + ".key").take(S + ".old", null),
                each(rows -> byGroup(rows, group -> Collections.nCopies(group.size(), group.get(0)).stream())),
                "natural-key",
                "{k}",
                "surrogate-key",
                "{v}");
        add(
                "compress",
                rig -> rig.feed(IN)
                        .take("Back.out", FORMAT)
                        .trial
                        .add("Back", "uncompress")
                        .flow(OUT, "Back.in"),
                each(rows -> rows));
        add(
                "uncompress",
                rig -> rig.feed("Pack.in")
                        .take(OUT, FORMAT)
                        .trial
                        .add("Pack", "compress")
                        .flow("Pack.out", IN),
                each(rows -> rows));
        add(
                "gather-logs",
                rig -> rig.feed("Logged.in")
                        .trial
                        .add("Logged", "filter-by-expression", "select-expr", "1", "logging", true, "log-input", 1)
                        .add("Drop", "trash")
                        .flow("Logged.out", "Drop.in")
                        .flow("Logged.log", IN),
                rig -> assertThat(rig.trial.lines("log"))
                        .filteredOn(line -> line.contains("|input|"))
                        .hasSameSizeAs(rig.allRows()),
                "log-file",
                "log");
    }

    private void add(String type, Consumer<Rig> wiring, Verdict verdict, Object... parameters) {
        all.add(new Specimen(type, List.of(parameters), wiring, verdict));
    }

    private static Consumer<Rig> through(String format) {
        return rig -> rig.feed(IN).take(OUT, format);
    }

    private static Consumer<Rig> reading(Function<Row, String> line) {
        return rig -> rig.take(S + ".read", FORMAT).trial.set(S, "url", rig.data("in", line));
    }

    private static void writing(Rig rig) {
        rig.feed(S + ".write").trial.set(S, "url", rig.url("out"));
    }

    private static void making(Rig rig) {
        rig.take(OUT, FORMAT).trial.set(S, "num-records", rig.allRows().size()).layout(S, rig.ways);
    }

    private static Verdict counting() {
        return rig -> {
            for (int partition = 0; partition < rig.ways; partition++) {
                assertThat(rig.result(partition))
                        .isEqualTo(text(IntStream.rangeClosed(1, rig.allRows().size())
                                .mapToObj(k -> new Row(k, 2 * k))
                                .toList()));
            }
        };
    }

    /** Each partition gives what the model makes of its rows, in that order. */
    private static Verdict each(Function<List<Row>, List<?>> model) {
        return rig -> {
            for (int partition = 0; partition < rig.ways; partition++) {
                assertThat(rig.result(partition)).isEqualTo(text(model.apply(rig.rows(partition))));
            }
        };
    }

    /** The partitions together give what the model makes of all the rows, in any order. */
    private static Verdict together(Function<List<Row>, List<?>> model) {
        return rig -> assertThat(sorted(IntStream.range(0, rig.resultPartitions())
                        .mapToObj(rig::result)
                        .flatMap(List::stream)
                        .toList()))
                .isEqualTo(sorted(model.apply(rig.allRows())));
    }

    private static List<Row> byGroup(List<Row> rows, Function<List<Row>, Stream<Row>> model) {
        return rows.stream().collect(Collectors.groupingBy(Row::k, TreeMap::new, Collectors.toList())).values().stream()
                .flatMap(model)
                .toList();
    }

    private static Row total(List<Row> group) {
        return new Row(group.get(0).k(), group.stream().mapToInt(Row::v).sum());
    }

    private static List<String> text(List<?> rows) {
        return rows.stream().map(Object::toString).toList();
    }

    private static List<String> sorted(List<?> rows) {
        return text(rows).stream().sorted().toList();
    }
}
