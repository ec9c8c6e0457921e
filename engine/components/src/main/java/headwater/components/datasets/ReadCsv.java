package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.csv.CsvScript;
import headwater.components.reading.Sources;
import headwater.components.shared.Rejects;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;

/** Reads records from CSV files. */
@AutoService(Component.class)
public final class ReadCsv extends FileComponent<CsvScript.Settings> {
    private static final Parameter KEY = key("read");
    private static final Declaration DECLARATION = Declaration.dataset("read-csv", "Read CSV")
            .summary("Reads the rows of a CSV file, or of several in name order.")
            .help("""
                    Each field of the format takes the column with its name, whatever its case, blanks or punctuation; \
                    without a header, the column in its position. Other columns are ignored, and the format's \
                    delimiters play no part. A name that ends in .gz is read as gzip.

                    Cells in quotes may hold separators, line ends and doubled quotes. An empty cell without quotes is \
                    NULL where the field can be. A row with a value that its field cannot hold exactly is a reject.""")
            .ports(Port.output("read", "A record for each row."))
            .with(FileParameters.SOURCES)
            .parameters(
                    FileParameters.SEPARATOR,
                    FileParameters.HEADER,
                    FileParameters.CSV_CHARSET,
                    FileParameters.DECIMAL_MARK)
            .with(Rejects.ofLines())
            .parameters(KEY)
            .showing(FileParameters.INPUT_URL)
            .build();

    public ReadCsv() {
        super(KEY);
    }

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    CsvScript.Settings checkFiles(CheckContext context) {
        CsvScript.Settings settings = new CsvScript.Settings(
                FileParameters.sources(context), FileParameters.charset(context), FileParameters.dialect(context));
        FileParameters.requireCells(context, "read");
        return settings;
    }

    @Override
    void planFiles(CsvScript.Settings settings, Plan plan) {
        CsvScript.write(settings, plan);
    }

    @Override
    Sources sources(CsvScript.Settings settings) {
        return settings.sources();
    }

    @Override
    void read(CsvScript.Settings settings, Sources sources, Plan plan) {
        CsvScript.write(new CsvScript.Settings(sources, settings.charset(), settings.dialect()), plan);
    }
}
