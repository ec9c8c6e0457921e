package headwater.project.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import headwater.components.csv.CsvFraming;
import headwater.components.csv.CsvRow;
import headwater.components.csv.CsvSample;
import headwater.components.csv.Dialect;
import headwater.components.reading.Utf8Stream;
import headwater.components.values.LegalText;
import headwater.dml.bytes.Words;
import headwater.dml.value.Bytes;
import headwater.dml.value.DmlException;
import headwater.project.proposal.Choice;
import headwater.project.proposal.Choices;
import headwater.project.proposal.NoProposal;
import headwater.project.proposal.Proposal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** One pass over a delimited file: its start gives the separator and the header, and every row has a say in the types. */
final class DelimitedFile {
    private static final int SAMPLE_BYTES = 1 << 14;
    private static final int SAMPLE_LINES = 50;
    private static final int MOST_COLUMNS = 100_000;

    private final Choices choices;
    private final Charset charset;
    private final Window window;
    private final char separator;
    private final int skippedLines;
    private final int trailerLines;
    private final boolean hasHeader;
    private final CsvRow row;
    private final CsvFraming framing;
    private boolean isAscii = true;

    DelimitedFile(InputStream bytes, Choices choices) throws IOException {
        choices.requireOnly(
                EnumSet.complementOf(EnumSet.of(Choice.RECORD, Choice.FLOATS, Choice.OCCURS)), "a delimited file");
        this.choices = choices;
        charset = charset(choices);
        trailerLines = Math.max(0, choices.count(Choice.SKIP_TRAILER_LINES));
        hasHeader = !choices.is(Choice.HEADER, "false");
        window = new Window(charset.equals(UTF_8) ? bytes : new Utf8Stream(bytes, charset));
        int settledLines = choices.count(Choice.SKIP_LINES);
        window.skipLines(settledLines);
        Table table = table(window.sample(SAMPLE_BYTES, SAMPLE_LINES));
        separator = table.separator;
        skippedLines = settledLines >= 0 ? settledLines : hasHeader ? table.titleLines() : 0;
        window.skipLines(settledLines >= 0 ? 0 : skippedLines);
        row = new CsvRow((byte) separator);
        framing = new CsvFraming(separator);
    }

    Proposal propose() throws IOException {
        if (!next(hasHeader ? 0 : trailerLines)) {
            throw new NoProposal(0, "there are no rows to go by");
        }
        long firstLine = window.line;
        requireUsableFirstRow();
        CsvSample.Row first = CsvSample.copy(row, window.bytes.data, 1);
        Evidence[] columns = new Evidence[row.cells];
        Arrays.setAll(columns, index -> new Evidence());
        for (boolean more = !hasHeader || next(trailerLines); more; more = next(trailerLines)) {
            if (row.cells == columns.length) {
                addCells(columns);
            } else if (!isBlankLine()) {
                throw misshapen(columns.length);
            }
        }
        FirstRow verdict = choices.get(Choice.HEADER) == null ? FirstRow.judge(first.texts(), columns) : null;
        if (verdict == FirstRow.DOUBTFUL) {
            throw new NoProposal(
                    firstLine,
                    "the first row has numbers or dates wherever the others do, so it may not be a header",
                    Choice.HEADER,
                    List.of("false", "true"));
        }
        for (int index = 0; verdict == FirstRow.DATA && index < columns.length; index++) {
            CsvSample.Cell cell = first.cells().get(index);
            byte[] text = cell.text().getBytes(UTF_8);
            columns[index].add(text, 0, text.length, cell.quoted(), firstLine);
        }
        boolean isNamed = hasHeader && verdict != FirstRow.DATA;
        List<String> titles = isNamed ? first.texts() : Collections.nCopies(columns.length, "");
        FormatWriter writer = new FormatWriter(titles, columns, separator, choices);
        Map<String, String> settings = settings(isNamed, writer.decimalMark);
        String remark = verdict == null ? null : verdict.remark;
        return new Proposal(writer.write(settings, remark, isAscii), "read-csv", settings, remark);
    }

    private static Charset charset(Choices choices) {
        String name = Objects.requireNonNullElse(choices.get(Choice.CHARSET), UTF_8.name());
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw Choices.invalid(Choice.CHARSET, "a character set such as utf-8 or windows-1252", name);
        }
    }

    private Table table(byte[] sample) {
        if (new String(sample, 0, Math.min(Integer.BYTES, sample.length), UTF_8).indexOf(0) >= 0) {
            throw notText(1, List.of("utf-16", "utf-16le"));
        }
        boolean isWholeFile = window.endsAfter(sample.length);
        String settled = choices.get(Choice.SEPARATOR);
        if (settled == null) {
            return Table.find(sample, isWholeFile, choices.get(Choice.SKIP_LINES) == null);
        }
        String text = settled.equalsIgnoreCase("tab") || settled.equals("\\t") ? "\t" : settled;
        if (text.length() != 1 || !Dialect.canSeparate(text.charAt(0))) {
            throw Choices.invalid(Choice.SEPARATOR, "tab or one ASCII character such as ; or |", settled);
        }
        return new Table(sample, text.charAt(0), isWholeFile);
    }

    /** Moves to the next row, which is then known to be legal text and well quoted. */
    private boolean next(int linesHeldBack) throws IOException {
        if (!window.next(row, framing, linesHeldBack)) {
            return false;
        }
        byte[] data = window.bytes.data;
        if (!window.isAscii && !Bytes.isAscii(data, row.starts[0], row.ends[row.cells - 1])) {
            isAscii = false;
            try {
                LegalText.require(data, row.starts[0], row.ends[row.cells - 1], charset.name());
            } catch (DmlException illegal) {
                throw notText(window.line, List.of(charset.equals(UTF_8) ? "windows-1252" : "utf-8"));
            }
        }
        if (row.fault != null) {
            throw hasBareReturn() ? endsLinesWithReturns() : new NoProposal(window.line, row.fault);
        }
        return true;
    }

    private NoProposal notText(long line, List<String> likely) {
        return new NoProposal(
                line, "the bytes are not text in the character set " + charset.name(), Choice.CHARSET, likely);
    }

    private void requireUsableFirstRow() {
        if (hasBareReturn()) {
            throw endsLinesWithReturns();
        }
        if (row.cells > MOST_COLUMNS) {
            throw new NoProposal(window.line, "a format cannot have more than " + MOST_COLUMNS + " columns");
        }
    }

    private boolean hasBareReturn() {
        byte[] data = window.bytes.data;
        for (int cell = 0; cell < row.cells; cell++) {
            int end = row.ends[cell];
            if (row.kinds[cell] == CsvRow.PLAIN
                    ? Words.indexOf(data, row.starts[cell], end, (byte) '\r') >= 0
                    : data[end + 1] == '\r' && data[end + 2] != '\n') {
                return true;
            }
        }
        return false;
    }

    private NoProposal endsLinesWithReturns() {
        return new NoProposal(window.line, "the lines end with CR only; save the file with LF or CRLF line ends");
    }

    private void addCells(Evidence[] columns) {
        byte[] data = window.bytes.data;
        for (int cell = 0; cell < columns.length; cell++) {
            columns[cell].add(data, row.starts[cell], row.ends[cell], row.kinds[cell] != CsvRow.PLAIN, window.line);
        }
    }

    private boolean isBlankLine() {
        return row.cells == 1
                && new String(window.bytes.data, row.starts[0], row.ends[0] - row.starts[0], UTF_8).isBlank();
    }

    /** A row of another width is a footer only if the few rows after it are of other widths too. */
    private NoProposal misshapen(int width) throws IOException {
        long line = window.line;
        String problem = "the row has " + row.cells + (row.cells == 1 ? " column" : " columns") + ", but the "
                + (hasHeader ? "header" : "first row") + " has " + width + " (with the separator "
                + FormatWriter.quote(String.valueOf(separator)) + ")";
        int footerLines = trailerLines + row.lines;
        while (window.next(row, framing, trailerLines)) {
            footerLines += row.lines;
            if (row.cells == width || footerLines > SAMPLE_LINES) {
                return new NoProposal(line, problem + "; a value that holds the separator must be in quotes");
            }
        }
        return new NoProposal(
                line,
                problem + "; it is faulty, or the start of a footer",
                Choice.SKIP_TRAILER_LINES,
                List.of(Integer.toString(footerLines)));
    }

    private Map<String, String> settings(boolean isNamed, char decimalMark) {
        Map<String, String> settings = new LinkedHashMap<>();
        put(settings, Choice.SEPARATOR, Table.spelling(separator), ",");
        put(settings, Choice.HEADER, Boolean.toString(isNamed), "true");
        // Even UTF-8 is named where it matters, since the reader's default is the sandbox's.
        put(settings, Choice.CHARSET, charset.name().toLowerCase(Locale.ROOT), isAscii ? "utf-8" : "");
        put(settings, Choice.DECIMAL_MARK, String.valueOf(decimalMark), ".");
        put(settings, Choice.SKIP_LINES, Integer.toString(skippedLines), "0");
        put(settings, Choice.SKIP_TRAILER_LINES, Integer.toString(trailerLines), "0");
        return settings;
    }

    private static void put(Map<String, String> settings, Choice choice, String value, String usual) {
        if (!value.equals(usual)) {
            settings.put(choice.label(), value);
        }
    }
}
