package headwater.project.testing;

import headwater.graph.json.Json;
import headwater.project.testing.RecordView.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** Says how the records that came differ from those expected, field by field. */
final class Comparison {

    private static final int MOST_RECORDS_SHOWN = 10;
    private static final int MOST_FIELDS_SHOWN = 20;
    private static final int MOST_CANDIDATES = 1000;
    private static final int LONGEST_TEXT = 200;

    private final GraphTest.Expectation expectation;
    private final List<Row> expected;
    private final List<Row> actual;
    private final List<String> lines = new ArrayList<>();

    /** A record, counted from 1, with the cells that are compared. */
    private record Row(int number, Map<String, Cell> cells) {}

    private Comparison(GraphTest.Expectation expectation, List<Json> records) {
        this.expectation = expectation;
        expected = rows(expectation.records());
        actual = rows(records);
    }

    /** No lines if they agree. Both sides must be {@linkplain RecordView#tidy tidy}. */
    static List<String> of(String name, GraphTest.Expectation expectation, List<Json> records) {
        return new Comparison(expectation, records).differences(name);
    }

    private List<String> differences(String name) {
        List<Row> missing = unmatched(expected, actual);
        List<Row> surplus = unmatched(actual, expected);
        if (missing.isEmpty() && surplus.isEmpty()) {
            return expectation.isOrdered() ? disorder(name) : List.of();
        }
        lines.add(
                expected.size() == actual.size()
                        ? name + ": " + missing.size() + " of " + count(expected.size())
                                + (missing.size() == 1 ? " differs" : " differ")
                        : name + ": expected " + count(expected.size()) + ", got " + actual.size());
        for (int shown = 0; shown < MOST_RECORDS_SHOWN && !(missing.isEmpty() && surplus.isEmpty()); shown++) {
            if (missing.isEmpty()) {
                Row extra = surplus.remove(0);
                lines.add("  record " + extra.number() + " was not expected: " + text(extra));
            } else {
                describeMissing(missing.remove(0), surplus, expected.size() == actual.size());
            }
        }
        if (!missing.isEmpty() || !surplus.isEmpty()) {
            lines.add("  and " + Math.max(missing.size(), surplus.size()) + " more");
        }
        return lines;
    }

    /** It is taken to have become the surplus record that is most like it, if one is much like it. */
    private void describeMissing(Row wanted, List<Row> surplus, boolean isAnyAlike) {
        Row likest = surplus.stream()
                .limit(MOST_CANDIDATES)
                .min(Comparator.comparingInt(row -> differing(wanted, row).size()))
                .filter(row -> isAnyAlike
                        || 2 * differing(wanted, row).size() <= wanted.cells().size())
                .orElse(null);
        if (likest == null) {
            lines.add("  record " + wanted.number() + " is missing: " + text(wanted));
        } else {
            surplus.remove(likest);
            describe(wanted, likest);
        }
    }

    private List<String> disorder(String name) {
        for (int index = 0; index < expected.size() && lines.isEmpty(); index++) {
            if (!expected.get(index).cells().equals(actual.get(index).cells())) {
                lines.add(name + ": the same records came in another order; if any will do, give \"order\": \"any\"");
                describe(expected.get(index), actual.get(index));
            }
        }
        return lines;
    }

    private void describe(Row wanted, Row got) {
        lines.add("  record " + wanted.number() + ": " + text(wanted));
        List<String> fields = differing(wanted, got);
        for (String field : fields.subList(0, Math.min(fields.size(), MOST_FIELDS_SHOWN))) {
            lines.add("    " + field + ": expected " + shown(wanted, field) + ", got " + shown(got, field));
        }
        if (fields.size() > MOST_FIELDS_SHOWN) {
            lines.add("    and " + (fields.size() - MOST_FIELDS_SHOWN) + " more fields");
        }
    }

    private List<Row> rows(List<Json> records) {
        List<Row> rows = new ArrayList<>();
        for (Json record : records) {
            Map<String, Cell> cells = RecordView.cells(record);
            cells.keySet()
                    .removeIf(path -> covers(expectation.ignored(), path)
                            || !(expectation.only().isEmpty() || covers(expectation.only(), path)));
            rows.add(new Row(rows.size() + 1, cells));
        }
        return rows;
    }

    /** A name stands for that field, for all that is inside it, and for it in every element of a vector. */
    private static boolean covers(List<String> names, String path) {
        String field = names.isEmpty() ? path : withoutIndexes(path);
        return names.stream().anyMatch(name -> field.equals(name) || field.startsWith(name + "."));
    }

    static String withoutIndexes(String path) {
        return path.indexOf('[') < 0 ? path : path.replaceAll("\\[\\d+]", "");
    }

    private static List<Row> unmatched(List<Row> rows, List<Row> others) {
        Map<Map<String, Cell>, Integer> available = new HashMap<>();
        others.forEach(row -> available.merge(row.cells(), 1, Integer::sum));
        List<Row> unmatched = new ArrayList<>();
        for (Row row : rows) {
            if (available.merge(row.cells(), -1, Integer::sum) < 0) {
                unmatched.add(row);
            }
        }
        return unmatched;
    }

    private static List<String> differing(Row one, Row other) {
        Set<String> fields = new LinkedHashSet<>(one.cells().keySet());
        fields.addAll(other.cells().keySet());
        return fields.stream()
                .filter(field ->
                        !Objects.equals(one.cells().get(field), other.cells().get(field)))
                .toList();
    }

    private static String shown(Row row, String field) {
        Cell cell = row.cells().get(field);
        return cell == null ? "NULL" : cut(cell.shown());
    }

    private static String text(Row row) {
        StringJoiner text = new StringJoiner(", ");
        row.cells().forEach((field, cell) -> text.add(field + "=" + cell.shown()));
        return cut(text.toString());
    }

    private static String cut(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    }

    private static String count(int records) {
        return records + (records == 1 ? " record" : " records");
    }
}
