package headwater.components.datasets;

import headwater.components.csv.Dialect;
import headwater.components.json.JsonScript;
import headwater.components.reading.ReadSettings;
import headwater.components.reading.Sources;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.components.values.Column;
import headwater.dml.codec.RecordLayout;
import headwater.dml.text.Source;
import headwater.dml.type.Literals;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.Arrangement;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.Parameter;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Threshold;
import java.nio.charset.Charset;
import java.util.List;

/** The parameters that several file components have. */
final class FileParameters {
    static final Parameter OUTPUT_URL =
            Parameter.path("url", "The file to write.").required();
    static final Parameter INPUT_URL = Parameter.paths(
                    "url", "The file, a wildcard such as day_*.dat, or several of those, one a line.")
            .required();
    private static final Parameter SKIP_LINES =
            Parameter.integer("skip-lines", 0, 0, Long.MAX_VALUE, "Lines to pass over at the start of each file.");
    private static final Parameter SKIP_TRAILER_LINES = Parameter.integer(
            "skip-trailer-lines", 0, 0, Integer.MAX_VALUE, "Lines to pass over at the end of each file.");
    private static final Parameter FILE_MISSING = Parameter.choice(
            "file-missing",
            "What a missing file, or a wildcard that matches nothing, means.",
            Parameter.option("fail", "Fail the job"),
            Parameter.option("empty", "Read no records"));

    private static final Parameter PARTITIONED_BY = Parameter.key(
            Declaration.PARTITIONED_BY,
            "read",
            "For a multifile, the key by which it is partitioned. The checker takes your word.");
    static final Declaration.Part SOURCES = new Declaration.Part(
            List.of(), List.of(INPUT_URL, SKIP_LINES, SKIP_TRAILER_LINES, FILE_MISSING, PARTITIONED_BY));
    private static final Parameter QUOTES = Parameter.choice(
            "quotes",
            "What to make of a line that has a delimiter between double quotes, as CSV does.",
            Parameter.option("reject", "Reject the line"),
            Parameter.option("literal", "Quotes are ordinary data"));
    static final Declaration.Part LINES = new Declaration.Part(List.of(), List.of(Common.MULTI_LINE, QUOTES));
    static final Parameter CHARSET = Parameter.text(
                    "charset", "The file's character set, such as windows-1252 or utf-16.")
            .byDefault("utf-8");
    static final Parameter CSV_CHARSET = Parameter.text(
            "charset", "The file's character set, such as windows-1252 or utf-16, if it is not the sandbox's CHARSET.");
    static final Parameter HEADER = Parameter.flag("header", true, "Whether the first row names the columns.");
    static final Parameter SEPARATOR =
            Parameter.text("separator", "The character between cells, or tab.").byDefault(",");
    static final Parameter DECIMAL_MARK = Parameter.choice(
            "decimal-mark",
            "What comes before the fraction of a number.",
            Parameter.option(".", "Point"),
            Parameter.option(",", "Comma"));

    private FileParameters() {}

    static Sources sources(CheckContext context) {
        return sources(context, Rejects.threshold(context));
    }

    private static Sources sources(CheckContext context, Threshold threshold) {
        if (context.get(PARTITIONED_BY).isSet()) {
            context.arrangement().partitionsBy(context.get(PARTITIONED_BY).key(), Arrangement.Method.STATED);
        }
        return new Sources(
                context.get(INPUT_URL).inputPartitions(),
                context.get(SKIP_LINES).integer(),
                (int) context.get(SKIP_TRAILER_LINES).integer(),
                context.get(FILE_MISSING).is("empty"),
                threshold);
    }

    /** For files in a DML format, from a component that has {@link #SOURCES} and {@link #LINES}. */
    static ReadSettings reading(CheckContext context, Threshold threshold) {
        Setting trailer = context.get(SKIP_TRAILER_LINES);
        boolean multiLine = context.get(Common.MULTI_LINE).flag();
        if (trailer.integer() > 0
                && (multiLine || !RecordLayout.of(context.format("read")).isLineFormat())) {
            throw trailer.invalid("trailer lines can be skipped only where each record is one line");
        }
        return new ReadSettings(
                sources(context, threshold), multiLine, context.get(QUOTES).is("literal"));
    }

    static Charset charset(CheckContext context) {
        Setting name = context.get(CHARSET);
        if (!name.isSet()) {
            return Types.encoding(context.dml().format(Source.of("string(1)"))).charset();
        }
        try {
            Charset charset = Charset.forName(name.text().strip());
            if (!charset.canEncode()) {
                throw name.invalid(Literals.quote(name.text()) + " is not one character set; name the file's own");
            }
            return charset;
        } catch (IllegalArgumentException unknown) {
            throw name.invalid(
                    Literals.quote(name.text()) + " is not a known character set, such as utf-8 or windows-1252");
        }
    }

    static Dialect dialect(CheckContext context) {
        Setting setting = context.get(SEPARATOR);
        String text = setting.text().equalsIgnoreCase("tab") || setting.text().equals("\\t") ? "\t" : setting.text();
        if (text.length() != 1 || !Dialect.canSeparate(text.charAt(0))) {
            throw setting.invalid("expected tab or one ASCII character such as , ; or |, not " + Literals.quote(text));
        }
        if (context.get(HEADER).flag()) {
            context.derivation().has(Derivation.Trait.NAMES_FIELDS);
        }
        return new Dialect(
                text.charAt(0),
                context.get(HEADER).flag(),
                context.get(DECIMAL_MARK).is(","));
    }

    /** Refuses a format that CSV cannot be read into. */
    static void requireCells(CheckContext context, String port) {
        for (Column column : Column.of(record(context, port))) {
            Type type = column.field().type();
            if (!Types.isScalar(type) && column.field().computation() == null) {
                throw context.invalidPort(
                        port, "field '" + column.name() + "' is a " + type.form() + ", which a cell cannot hold");
            }
        }
    }

    /** Refuses a format that JSON cannot be read into. */
    static void requireNoUnion(CheckContext context, String port) {
        if (JsonScript.hasUnion(record(context, port))) {
            throw context.invalidPort(port, "the format has a union, and JSON does not say which member is meant");
        }
    }

    private static RecordType record(CheckContext context, String port) {
        if (context.format(port) instanceof RecordType record
                && !record.isUnion()
                && !record.fields().isEmpty()) {
            return record;
        }
        throw context.invalidPort(port, "the format must be a record, whose fields name what to read");
    }
}
