package headwater.dml.outline;

import headwater.dml.check.Checker;
import headwater.dml.outline.RecordRow.Column;
import headwater.dml.outline.RecordRow.Kind;
import headwater.dml.syntax.Lexeme;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the rows of a format in its words. */
final class RecordReader {
    private static final int DEEPEST = 100;

    final List<RecordRow> rows = new ArrayList<>();

    /** The word that opens the last record at the top of the text, if there is one. */
    @Nullable
    Range opener;

    private final Tokens tokens;
    private final Lines lines;

    RecordReader(Tokens tokens, Lines lines) {
        this.tokens = tokens;
        this.lines = lines;
        List<Integer> records = new ArrayList<>();
        for (int index = 0; index < tokens.count(); index = tokens.past(index)) {
            if (isRecord(index)) {
                records.add(index);
            }
        }
        for (int record : records) {
            opener = tokens.range(record, record + 1);
            if (records.size() > 1) {
                boolean isNamed = tokens.is(record - 1, "=") && tokens.isName(record - 2);
                Range name = isNamed ? tokens.range(record - 2, record - 1) : opener;
                rows.add(new RecordRow(Kind.HEADING, 0, name, -1, Map.of(Column.NAME, name), opener));
            }
            list(record, records.size() > 1 ? 1 : 0);
        }
    }

    private boolean isRecord(int index) {
        return (tokens.is(index, "record") || tokens.is(index, "union")) && tokens.partner(index) > index;
    }

    private void list(int open, int depth) {
        int index = open + 1;
        while (index < tokens.partner(open)) {
            index = tokens.is(index, ";") ? index + 1 : item(index, tokens.partner(open), depth, tokens.from(open));
        }
    }

    /** Returns the word after the item. */
    private int item(int first, int limit, int depth, int list) {
        if (depth < DEEPEST && tokens.is(first, "begin") && tokens.partner(first) > first) {
            list(first, list < 0 ? depth : depth + 1);
            return tokens.past(first) + (tokens.is(tokens.past(first), ";") ? 1 : 0);
        }
        if (depth < DEEPEST && startsCondition(first)) {
            return conditional(first, limit, depth);
        }
        int end = tokens.find(first, limit, ";");
        int past = Math.min(limit, end + 1);
        Range whole = tokens.range(first, past);
        if (depth >= DEEPEST || end == limit || !declaration(first, end, depth, whole, list)) {
            rows.add(new RecordRow(Kind.OTHER, depth, whole, -1, Map.of(Column.NAME, whole), null));
        }
        return past;
    }

    private boolean startsCondition(int index) {
        return tokens.is(index, "if") && tokens.is(index + 1, "(") && tokens.partner(index + 1) > index;
    }

    private int conditional(int first, int limit, int depth) {
        int start = first;
        boolean goesOn;
        do {
            int test = tokens.is(start, "else") ? start + 1 : start;
            boolean hasTest = startsCondition(test);
            int body = hasTest ? tokens.past(test + 1) : test;
            Range heading = tokens.range(start, body);
            rows.add(new RecordRow(
                    Kind.HEADING,
                    depth,
                    heading,
                    -1,
                    Map.of(Column.NAME, heading),
                    tokens.is(body, "begin") ? tokens.range(body, body + 1) : null));
            start = body < limit ? item(body, limit, depth + 1, -1) : body;
            goesOn = hasTest && tokens.is(start, "else");
        } while (goesOn);
        return start;
    }

    /** Adds a row for each name that the words before a semicolon declare, or returns false. */
    private boolean declaration(int first, int end, int depth, Range whole, int list) {
        int word = first;
        while (tokens.kind(word) == Lexeme.Kind.TYPE && !Checker.typeWords().contains(tokens.word(word))) {
            word++;
        }
        boolean isRecord = isRecord(word);
        if (!isRecord && tokens.kind(word) != Lexeme.Kind.TYPE && !tokens.isName(word)) {
            return false;
        }
        Map<Column, Range> shared = new EnumMap<>(Column.class);
        int size = tokens.word(word).startsWith("date") && tokens.kind(word) == Lexeme.Kind.TYPE
                ? pastBracket(word + 1, "(")
                : tokens.past(word);
        shared.put(Column.TYPE, tokens.range(first, isRecord ? word + 1 : size));
        int vector = isRecord ? size : pastBracket(size, "(");
        if (!isRecord) {
            shared.put(Column.SIZE, tokens.range(size, vector));
        }
        int name = pastDimensions(vector);
        shared.put(Column.VECTOR, tokens.range(vector, name));
        boolean isAlone = tokens.find(name, end, ",") == end;
        List<RecordRow> declared = new ArrayList<>();
        while (name <= end) {
            int past = tokens.find(name, end, ",");
            Map<Column, Range> cells = new EnumMap<>(shared);
            Kind kind = declarator(name, past, cells);
            if (kind == null) {
                return false;
            }
            Range comment = lines.commentAfter(whole);
            if (past == end && lines.endsLine(comment.to())) {
                cells.put(Column.COMMENT, comment);
            }
            declared.add(new RecordRow(
                    isRecord ? Kind.SUBRECORD : kind,
                    depth,
                    whole,
                    isAlone ? list : -1,
                    cells,
                    isRecord ? tokens.range(word, word + 1) : null));
            name = past + 1;
        }
        rows.addAll(declared);
        if (isRecord) {
            list(word, depth + 1);
        }
        return !declared.isEmpty();
    }

    private @Nullable Kind declarator(int name, int past, Map<Column, Range> cells) {
        int dimensions = pastDimensions(name + 1);
        int value = pastBracket(dimensions, "(");
        if (name >= past || !tokens.isName(name) || (value < past && !tokens.is(value, "="))) {
            return null;
        }
        cells.put(Column.NAME, tokens.range(name, name + 1));
        if (dimensions > name + 1) {
            cells.put(Column.VECTOR, tokens.range(name + 1, dimensions));
        }
        cells.put(Column.DEFAULT, tokens.range(value, past));
        if (value > dimensions) {
            return Kind.COMPUTED;
        }
        cells.put(Column.NULL, tokens.range(value, past));
        return Kind.FIELD;
    }

    private int pastDimensions(int first) {
        int index = first;
        while (pastBracket(index, "[") > index) {
            index = tokens.past(index);
        }
        return index;
    }

    private int pastBracket(int index, String bracket) {
        return tokens.is(index, bracket) && tokens.partner(index) > index ? tokens.past(index) : index;
    }
}
