package headwater.components.datasets;

import com.google.auto.service.AutoService;
import headwater.components.csv.CsvScript;
import headwater.components.shared.Rejects;
import headwater.components.values.Column;
import headwater.dml.type.Type;
import headwater.dml.type.Types;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;

/** Reads records from CSV files. */
@AutoService(Component.class)
public final class ReadCsv implements RunnableComponent<CsvScript.Settings> {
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
                    FileParameters.CHARSET,
                    FileParameters.DECIMAL_MARK)
            .with(Rejects.ofLines())
            .planned("key")
            .showing(FileParameters.INPUT_URL)
            .build();

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public CsvScript.Settings check(CheckContext context) {
        CsvScript.Settings settings = new CsvScript.Settings(
                FileParameters.sources(context), FileParameters.charset(context), FileParameters.dialect(context));
        for (Column column : Column.of(FileParameters.record(context))) {
            Type type = column.field().type();
            if (!Types.isScalar(type) && column.field().computation() == null) {
                throw context.invalidPort(
                        "read", "field '" + column.name() + "' is a " + type.form() + ", which a cell cannot hold");
            }
        }
        return settings;
    }

    @Override
    public void plan(CsvScript.Settings settings, Plan plan) {
        CsvScript.write(settings, plan);
    }
}
