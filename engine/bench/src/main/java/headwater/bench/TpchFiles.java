package headwater.bench;

import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Generates the TPC-H tables that the jobs read, once for each scale. */
final class TpchFiles {
    private TpchFiles() {}

    static Path at(Path cache, String scale) throws IOException {
        Path folder = Files.createDirectories(cache.resolve("scale-" + scale));
        for (TpchTable<?> table : List.of(TpchTable.LINE_ITEM, TpchTable.ORDERS)) {
            Path file = folder.resolve(table.getTableName() + ".tbl");
            if (!Files.exists(file)) {
                Path draft = folder.resolve("draft");
                try (Writer out = Files.newBufferedWriter(draft)) {
                    for (TpchEntity row : table.createGenerator(Double.parseDouble(scale), 1, 1)) {
                        out.append(row.toLine()).append('\n');
                    }
                }
                Files.move(draft, file);
            }
        }
        return folder;
    }
}
