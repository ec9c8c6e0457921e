package headwater.app.editing;

import static java.util.Objects.requireNonNull;

import headwater.app.check.Spot;
import headwater.app.theme.Figures;
import headwater.components.values.Column;
import headwater.dml.assist.Analysis;
import headwater.dml.bytes.RecordBuffer;
import headwater.dml.codec.RecordLayout;
import headwater.dml.type.Field;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.dml.value.Register;
import headwater.graph.check.Trial;
import headwater.graph.component.Kind;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.resolved.ResolvedComponent;
import headwater.project.viewing.Cell;
import headwater.project.viewing.Sheet;
import headwater.runtime.job.Rehearsal;
import headwater.runtime.tracking.Failure;
import headwater.runtime.tracking.Rejection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a rehearsal as a sheet: a row for each result, beside its input where it comes from just one. */
final class Outcomes {
    private static final int MOST_COLUMNS = 40;
    private static final int WIDEST_REASON = 200;

    private final Trial trial;
    private final Rehearsal.Result result;
    private final String port;
    private final Side made;
    private final @Nullable Side given;
    private final String pinnedOrigin;
    private final boolean onlyRejects;
    private String firstReason = "";
    private final List<Sheet.Row> rows = new ArrayList<>();
    private final Map<String, Integer> counts = new LinkedHashMap<>();

    /** The records of one port, and the columns of them that are shown. */
    private final class Side {
        final @Nullable RecordBuffer records;
        final RecordLayout layout;
        final List<Column> columns;
        final Register view;

        Side(Type format, @Nullable RecordBuffer records, Stream<Column> columns) {
            this.records = records;
            this.columns = columns.filter(column -> !Column.isLineEnd(column.field()))
                    .limit(MOST_COLUMNS)
                    .toList();
            layout = RecordLayout.of(format);
            view = layout.newRegister();
        }

        /** A negative record gives blanks. */
        void addCells(int record, List<Cell> cells) {
            boolean exists = records != null && record >= 0;
            if (exists) {
                layout.view(view, requireNonNull(records), record);
            }
            for (Column column : columns) {
                Cell cell =
                        exists ? Cell.of(() -> column.in(view), column.field().type()) : Cell.plain("");
                cells.add(new Cell(trial.masker().mask(cell.text()), cell.state()));
            }
        }

        Stream<Sheet.Heading> headings(String prefix) {
            return columns.stream()
                    .map(column -> new Sheet.Heading(
                            prefix + column.name(),
                            Types.isNumber(column.field().type()),
                            0));
        }
    }

    /** @param pinnedOrigin where the first input is from, if the user pinned it; otherwise empty */
    Outcomes(
            Trial trial,
            Analysis analysis,
            Map<String, RecordBuffer> inputs,
            Rehearsal.Result result,
            String pinnedOrigin,
            boolean onlyRejects) {
        this.onlyRejects = onlyRejects;
        this.trial = trial;
        this.result = result;
        this.pinnedOrigin = pinnedOrigin;
        ResolvedComponent<?> component = requireNonNull(trial.component());
        port = shownPort(component);
        Type format = requireNonNull(component.formats().get(port));
        boolean isOneByOne = inputs.size() == 1
                && component.shape().declaration().parameters().stream()
                        .noneMatch(parameter -> parameter.kind() instanceof Kind.Key);
        boolean onlySelects = isOneByOne
                && component.shape().port(port).orElseThrow().declared().sharesFormatWith() != null;
        made = new Side(format, result.outputs().get(port), onlySelects ? Stream.empty() : Column.of(format).stream());
        if (isOneByOne) {
            String input = inputs.keySet().iterator().next();
            Type inputFormat = requireNonNull(component.formats().get(input));
            Set<Field> read = analysis.fieldsRead();
            // The fields that the text reads explain its results, so they come first.
            given = new Side(
                    inputFormat,
                    inputs.get(input),
                    Column.of(inputFormat).stream()
                            .sorted(Comparator.comparing(column -> !read.contains(column.field()))));
        } else {
            given = null;
        }
    }

    Results results(String sampleTrouble) {
        int passed = 0;
        for (Rehearsal.Outcome outcome : result.outcomes()) {
            addDropped(passed, outcome.received() - 1);
            passed = outcome.received();
            Rejection rejection = outcome.rejection();
            counts.merge(outcome.port(), 1, Integer::sum);
            if (rejection != null) {
                firstReason = firstReason.isEmpty() ? explain(rejection) : firstReason;
                add(outcome.received(), new Cell("reject", Cell.State.INVALID), -1, explain(rejection));
            } else if (!onlyRejects) {
                boolean isShown = outcome.port().equals(port);
                add(
                        outcome.received(),
                        new Cell(shortName(outcome.port()), isShown ? Cell.State.PLAIN : Cell.State.NULL),
                        isShown ? outcome.record() : -1,
                        "");
            }
        }
        Failure failure = result.failure();
        if (failure == null && !result.isCutShort()) {
            addDropped(passed, result.received());
        }
        int rejects = Objects.requireNonNullElse(counts.remove("reject"), 0);
        StringJoiner summary = new StringJoiner(" · ").add(Figures.count(result.received()) + " in");
        counts.forEach((name, count) -> summary.add(Figures.count(count) + " " + shortName(name)));
        List<Sheet.Heading> headings = Stream.of(
                        Stream.of(
                                new Sheet.Heading("#", true, 0),
                                new Sheet.Heading(onlyRejects ? "reason" : "result", false, 0)),
                        onlyRejects ? Stream.<Sheet.Heading>empty() : made.headings(""),
                        given == null
                                ? Stream.<Sheet.Heading>empty()
                                : given.headings(made.columns.isEmpty() ? "" : "in."))
                .flatMap(group -> group)
                .toList();
        return new Results(
                Sheet.fitted(headings, rows),
                summary + (result.isCutShort() ? " · stopped there" : ""),
                rejects,
                firstReason,
                failure == null ? sampleTrouble : "Failed: " + failure.message(),
                failure == null || failure.source() == null ? null : Spot.of(failure),
                "");
    }

    /** The output that the text is about: the format's own, that with the transform's number, or else the first. */
    private String shownPort(ResolvedComponent<?> component) {
        int number = component
                .shape()
                .parameter(trial.site().name())
                .map(Shape.Slot::number)
                .orElse(0);
        return component.shape().ports().values().stream()
                .filter(slot -> result.outputs().containsKey(slot.name()))
                .min(Comparator.comparing((Shape.Slot<Port> slot) ->
                                !slot.name().equals(trial.site().name()))
                        .thenComparing(slot -> slot.declared().isNumbered() && slot.number() != number))
                .orElseThrow()
                .name();
    }

    private String shortName(String name) {
        return name.equals("out0") && !result.outputs().containsKey("out1") ? "out" : name;
    }

    private String explain(Rejection rejection) {
        String text = (given == null ? rejection.place() + ": " : "") + rejection.reason();
        return text.substring(0, Math.min(WIDEST_REASON, text.length()));
    }

    private void addDropped(int after, int last) {
        for (int number = after + 1; given != null && number <= last; number++) {
            counts.merge("dropped", 1, Integer::sum);
            if (!onlyRejects) {
                add(number, new Cell("dropped", Cell.State.NULL), -1, "");
            }
        }
    }

    private void add(int received, Cell verdict, int record, String reason) {
        int number = given == null ? rows.size() + 1 : received - (pinnedOrigin.isEmpty() ? 0 : 1);
        List<Cell> cells =
                new ArrayList<>(List.of(Cell.plain(number == 0 ? pinnedOrigin : Integer.toString(number)), verdict));
        if (onlyRejects) {
            cells.set(1, new Cell(reason, verdict.state()));
        } else {
            made.addCells(record, cells);
        }
        if (given != null) {
            given.addCells(received - 1, cells);
        }
        rows.add(new Sheet.Row(cells, () -> reason.isEmpty() ? List.of() : List.of(reason)));
    }
}
