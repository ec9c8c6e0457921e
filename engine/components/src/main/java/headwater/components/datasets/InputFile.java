package headwater.components.datasets;

import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Reads records from files. */
public final class InputFile implements RunnableComponent<ReadSettings> {
    private static final Parameter URL = Parameter.paths(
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
    private static final Parameter QUOTES = Parameter.choice(
            "quotes",
            "What to make of a line that has a delimiter between double quotes, as CSV does.",
            Parameter.option("reject", "Reject the line"),
            Parameter.option("literal", "Quotes are ordinary data"));
    private static final Declaration DECLARATION = Declaration.dataset("input-file", "Input File")
            .summary("Reads records from a file, or from several in name order.")
            .help("""
                    The record format on the read port says how the file's bytes divide into records and fields. \
                    A name that ends in .gz is read as gzip.

                    Where records are lines, either kind of line end is accepted, a byte-order mark and empty lines \
                    are skipped, and a line that does not fit the format is a reject.""")
            .ports(Port.output("read", "The file's records."))
            .parameters(URL, SKIP_LINES, SKIP_TRAILER_LINES, FILE_MISSING, Common.MULTI_LINE, QUOTES)
            .with(Rejects.ofLines())
            .planned("key")
            .showing(URL)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public ReadSettings check(CheckContext context) {
        Setting trailer = context.get(SKIP_TRAILER_LINES);
        boolean byLine = RecordLayout.of(context.format("read")).isLineFormat()
                && !context.get(Common.MULTI_LINE).flag();
        if (trailer.integer() > 0 && !byLine) {
            throw trailer.invalid("trailer lines can be skipped only where each record is one line");
        }
        return new ReadSettings(
                context.get(URL).inputFiles(),
                context.get(SKIP_LINES).integer(),
                (int) trailer.integer(),
                context.get(FILE_MISSING).is("empty"),
                context.get(Common.MULTI_LINE).flag(),
                context.get(QUOTES).is("literal"),
                Rejects.threshold(context));
    }

    @Override
    public void plan(ReadSettings settings, Plan plan) {
        ReadScript.write(settings, plan);
    }
}
