package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.csv.CsvRecords;
import headwater.components.csv.Dialect;
import headwater.components.writing.TextScript;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** Writes records to a CSV file. */
@AutoService(Component.class)
public final class WriteCsv implements RunnableComponent<WriteCsv.Settings> {
    private static final Parameter SPREADSHEET_SAFE = Parameter.flag(
            "spreadsheet-safe",
            true,
            "Whether text that a spreadsheet would run as a formula gets a leading apostrophe.");
    private static final Declaration DECLARATION = Declaration.dataset("write-csv", "Write CSV")
            .summary("Writes records as the rows of a CSV file.")
            .help("""
                    Each field is a column, and the format's delimiters play no part. Cells are put in quotes where \
                    they need them. NULL is an empty cell, and an empty string that could be NULL is "".

                    The file changes only when the job succeeds. A name that ends in .gz is written as gzip.""")
            .ports(Port.input("write", "The records to write.").several())
            .parameters(
                    FileParameters.OUTPUT_URL,
                    FileParameters.SEPARATOR,
                    FileParameters.HEADER,
                    FileParameters.CHARSET,
                    FileParameters.DECIMAL_MARK,
                    SPREADSHEET_SAFE)
            .planned("key")
            .showing(FileParameters.OUTPUT_URL)
            .build();

    /** The file to write, and how. */
    public record Settings(List<Path> files, Charset charset, Dialect dialect, boolean spreadsheetSafe) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(
                context.get(FileParameters.OUTPUT_URL).outputPartitions(),
                FileParameters.charset(context),
                FileParameters.dialect(context),
                context.get(SPREADSHEET_SAFE).flag());
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        RecordLayout layout = plan.layout("write");
        TextScript.write(
                settings.files(),
                settings.charset(),
                () -> new CsvRecords(layout, settings.dialect(), settings.spreadsheetSafe()),
                plan);
    }
}
