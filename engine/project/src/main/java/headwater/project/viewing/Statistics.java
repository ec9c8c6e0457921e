package headwater.project.viewing;

import headwater.components.values.Column;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.DecimalRegister;
import headwater.dml.value.DmlException;
import headwater.dml.value.MomentRegister;
import headwater.dml.value.RealRegister;
import headwater.dml.value.Register;
import headwater.dml.value.ValuePrinter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row for each field, about its values in all the records. */
final class Statistics implements Collector {
    /** Shared among the fields, so that a wide record needs no more memory than a narrow one. */
    private static final int DISTINCT_IN_ALL = 200_000;

    private static final int DISTINCT_A_FIELD = 10_000;
    private static final List<String> HEADINGS =
            List.of("Field", "Type", "Values", "NULL", "Invalid", "Distinct", "Least", "Greatest", "Mean");

    private final RecordLayout layout;
    private final Register view;
    private final List<Tally> tallies;

    Statistics(RecordLayout layout) {
        this.layout = layout;
        view = layout.newRegister();
        List<Column> columns = Collector.columnsOf(layout);
        int mostDistinct = Math.min(DISTINCT_A_FIELD, DISTINCT_IN_ALL / Math.max(1, columns.size()));
        tallies =
                columns.stream().map(column -> new Tally(column, mostDistinct)).toList();
    }

    @Override
    public boolean add(long number, RecordBuffer records, int record) {
        layout.view(view, records, record);
        tallies.forEach(tally -> tally.add(view));
        return true;
    }

    @Override
    public Sheet sheet() {
        return Sheet.fitted(
                HEADINGS.stream()
                        .map(name -> new Sheet.Heading(name, HEADINGS.indexOf(name) > 1, 0))
                        .toList(),
                tallies.stream()
                        .map(tally -> new Sheet.Row(tally.cells(), List::of))
                        .toList());
    }

    /** A value's place in its field's order: by number where it has one, else by text. */
    private record Rank(BigDecimal number, String text) implements Comparable<Rank> {
        @Override
        public int compareTo(Rank other) {
            int byNumber = number.compareTo(other.number);
            return byNumber != 0 ? byNumber : text.compareTo(other.text);
        }
    }

    private static final class Tally {
        private static final int LONGEST_KEPT = 200;

        private final Column column;
        private final Type type;
        private final int mostDistinct;
        private final Set<Rank> distinct = new HashSet<>();
        private long values;
        private long nulls;
        private long invalid;
        private BigDecimal sum = BigDecimal.ZERO;
        private @Nullable Rank least;
        private @Nullable Rank greatest;
        private Cell leastShown = Cell.plain("");
        private Cell greatestShown = Cell.plain("");

        Tally(Column column, int mostDistinct) {
            this.column = column;
            this.mostDistinct = mostDistinct;
            type = column.field().type();
        }

        void add(Register record) {
            try {
                Register value = column.in(record);
                if (value.isNull) {
                    nulls++;
                } else if (!Cell.isValid(value)
                        || (value instanceof RealRegister real && !Double.isFinite(real.value))) {
                    invalid++;
                } else {
                    count(value, rank(value));
                }
            } catch (DmlException unreadable) {
                invalid++;
            }
        }

        List<Cell> cells() {
            return List.of(
                    Cell.plain(column.name()),
                    Cell.plain(type.toString()),
                    Cell.plain(Amounts.count(values)),
                    Cell.plain(Amounts.count(nulls)),
                    new Cell(Amounts.count(invalid), invalid > 0 ? Cell.State.INVALID : Cell.State.PLAIN),
                    Cell.plain(
                            distinct.size() > mostDistinct
                                    ? "over " + Amounts.count(mostDistinct)
                                    : Amounts.count(distinct.size())),
                    leastShown,
                    greatestShown,
                    Cell.plain(Types.isNumber(type) && values > 0 ? mean() : ""));
        }

        private String mean() {
            return sum.divide(BigDecimal.valueOf(values), MathContext.DECIMAL128)
                    .round(new MathContext(10))
                    .stripTrailingZeros()
                    .toPlainString();
        }

        private void count(Register value, Rank rank) {
            values++;
            sum = sum.add(rank.number());
            if (distinct.size() <= mostDistinct) {
                String text = rank.text();
                distinct.add(new Rank(
                        rank.number().stripTrailingZeros(),
                        text.length() > LONGEST_KEPT
                                ? UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                                        .toString()
                                : text));
            }
            if (least == null || rank.compareTo(least) < 0) {
                least = rank;
                leastShown = Cell.of(() -> value, type);
            }
            if (greatest == null || rank.compareTo(greatest) > 0) {
                greatest = rank;
                greatestShown = Cell.of(() -> value, type);
            }
        }

        private Rank rank(Register value) {
            if (value instanceof DecimalRegister decimal) {
                return new Rank(decimal.toBigDecimal(), "");
            }
            if (value instanceof MomentRegister moment) {
                return new Rank(BigDecimal.valueOf(moment.instant()), "");
            }
            String text = ValuePrinter.text(value, type);
            return Types.isNumber(type) ? new Rank(new BigDecimal(text), "") : new Rank(BigDecimal.ZERO, text);
        }
    }
}
