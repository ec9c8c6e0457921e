package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.reading.ReadScript;
import headwater.components.reading.ReadSettings;
import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.graph.component.Setting;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Reads records from files. */
@AutoService(Component.class)
public final class InputFile implements RunnableComponent<ReadSettings> {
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
            .with(FileParameters.SOURCES)
            .parameters(Common.MULTI_LINE, QUOTES)
            .with(Rejects.ofLines())
            .planned("key")
            .showing(FileParameters.INPUT_URL)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public ReadSettings check(CheckContext context) {
        Setting trailer = context.get(FileParameters.SKIP_TRAILER_LINES);
        boolean byLine = RecordLayout.of(context.format("read")).isLineFormat()
                && !context.get(Common.MULTI_LINE).flag();
        if (trailer.integer() > 0 && !byLine) {
            throw trailer.invalid("trailer lines can be skipped only where each record is one line");
        }
        return new ReadSettings(
                FileParameters.sources(context),
                context.get(Common.MULTI_LINE).flag(),
                context.get(QUOTES).is("literal"));
    }

    @Override
    public void plan(ReadSettings settings, Plan plan) {
        ReadScript.write(settings, plan);
    }
}
