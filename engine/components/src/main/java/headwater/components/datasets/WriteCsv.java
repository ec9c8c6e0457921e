package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.csv.CsvRecords;
import headwater.components.csv.CsvScript;
import headwater.components.csv.Dialect;
import headwater.components.reading.Sources;
import headwater.components.writing.TextScript;
import headwater.dml.codec.RecordLayout;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** Writes records to a CSV file. */
@AutoService(Component.class)
public final class WriteCsv extends FileComponent<WriteCsv.Target> {
    private static final Parameter SPREADSHEET_SAFE = Parameter.flag(
            "spreadsheet-safe",
            true,
            "Whether text that a spreadsheet would run as a formula gets a leading apostrophe.");
    private static final Parameter KEY = key("write");
    private static final Declaration DECLARATION = Declaration.dataset("write-csv", "Write CSV")
            .summary("Writes records as the rows of a CSV file.")
            .help("""
                    Each field is a column, and the format's delimiters play no part. Cells are put in quotes where \
                    they need them. NULL is an empty cell, and an empty string that could be NULL is "".

                    The file changes only when the phase succeeds. A name that ends in .gz is written as gzip.""")
            .ports(Port.input("write", "The records to write.").several())
            .parameters(
                    FileParameters.OUTPUT_URL,
                    FileParameters.SEPARATOR,
                    FileParameters.HEADER,
                    FileParameters.CSV_CHARSET,
                    FileParameters.DECIMAL_MARK,
                    SPREADSHEET_SAFE)
            .parameters(KEY)
            .showing(FileParameters.OUTPUT_URL)
            .build();

    /** The file to write, and how. */
    public record Target(List<Path> files, Charset charset, Dialect dialect, boolean spreadsheetSafe) {}

    public WriteCsv() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    Target checkFiles(CheckContext context) {
        if (context.get(KEY).isSet()) {
            FileParameters.requireCells(context, "write");
        }
        return new Target(
                context.get(FileParameters.OUTPUT_URL).outputPartitions(),
                FileParameters.charset(context),
                FileParameters.dialect(context),
                context.get(SPREADSHEET_SAFE).flag());
    }

    @Override
    void planFiles(Target settings, Plan plan) {
        RecordLayout layout = plan.layout("write");
        TextScript.write(
                settings.files(),
                settings.charset(),
                () -> new CsvRecords(layout, settings.dialect(), settings.spreadsheetSafe()),
                plan);
    }

    @Override
    Sources sources(Target settings) {
        return written(settings.files());
    }

    @Override
    void read(Target settings, Sources sources, Plan plan) {
        CsvScript.write(new CsvScript.Settings(sources, settings.charset(), settings.dialect()), plan);
    }
}
