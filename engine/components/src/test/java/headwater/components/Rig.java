package headwater.components;

import headwater.graph.layout.MultifileDirectory;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Wires one component, labelled {@value #SUBJECT}, between files of rows that are sorted on {@code k}. */
final class Rig {
    static final String SUBJECT = "Subject";
    static final String FORMAT = "record decimal(\",\") k; decimal(\"\\n\") v; end";

    final Trial trial;
    final int ways;

    private final List<Row> rows;
    private final boolean isEndless;
    private boolean isOutputSerial;
    private int sources;

    record Row(int k, int v) {
        @Override
        public String toString() {
            return k + "," + v;
        }
    }

    /** @param isEndless whether the inputs go on for ever, in place of the rows */
    Rig(Trial trial, List<Row> rows, int ways, boolean isEndless) throws IOException {
        this.trial = trial;
        this.rows = rows;
        this.ways = ways;
        this.isEndless = isEndless;
        if (ways > 1) {
            MultifileDirectory.create(trial.file("mfs"), ways);
        }
    }

    /** The rows of one partition, which holds every row of its keys. */
    List<Row> rows(int partition) {
        return rows.stream().filter(row -> row.k() % ways == partition).toList();
    }

    List<Row> allRows() {
        return rows;
    }

    String url(String name) {
        return ways == 1 ? name : "mfile:mfs/" + name;
    }

    String file(String name, int partition) {
        return ways == 1 ? name : "mfs/partition-" + partition + "/" + name;
    }

    /** Writes the rows as lines, and returns their URL. */
    String data(String name, Function<Row, String> line) {
        for (int partition = 0; partition < ways; partition++) {
            trial.write(
                    file(name, partition),
                    rows(partition).stream().map(row -> line.apply(row) + "\n").collect(Collectors.joining()));
        }
        return url(name);
    }

    Rig feed(String endpoint) {
        String label = "Source" + sources++;
        if (isEndless) {
            trial.add(label, "create-data", "num-records", Long.MAX_VALUE / 2)
                    .set(label, "transform", "out :: create(index) = begin out.k :: index; out.v :: 1; end;")
                    .layout(label, ways)
                    .format(label + ".out", FORMAT)
                    .flow(label + ".out", endpoint);
        } else {
            trial.add(label, "input-file", "url", data("in", Row::toString))
                    .format(label + ".read", FORMAT)
                    .flow(label + ".read", endpoint);
        }
        return this;
    }

    /** @param format null where it is left to propagation */
    Rig take(String endpoint, String format) {
        trial.add("Result", "output-file", "url", isOutputSerial ? "out" : url("out"))
                .flow(endpoint, "Result.write");
        if (format != null) {
            trial.format("Result.write", format);
        }
        return this;
    }

    Rig serially() {
        isOutputSerial = true;
        return this;
    }

    int resultPartitions() {
        return isOutputSerial ? 1 : ways;
    }

    List<String> result(int partition) {
        return trial.lines(isOutputSerial ? "out" : file("out", partition));
    }
}
