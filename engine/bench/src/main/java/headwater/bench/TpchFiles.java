package headwater.bench;

import static java.util.Objects.requireNonNull;

import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Generates the TPC-H tables that the jobs read, once for each scale. */
final class TpchFiles {
    static final int PARTS = 4;

    private TpchFiles() {}

    /** @param inParts whether each table is a folder of several files, and not one */
    static Path at(Path cache, String scale, boolean inParts) throws IOException {
        Path folder = cache.resolve("scale-" + scale);
        int parts = inParts ? PARTS : 1;
        for (TpchTable<?> table : List.of(TpchTable.LINE_ITEM, TpchTable.ORDERS)) {
            for (int part = 0; part < parts; part++) {
                Path file = folder.resolve(table.getTableName() + (inParts ? "/" + part : "") + ".tbl");
                if (!Files.exists(file)) {
                    Files.createDirectories(requireNonNull(file.getParent()));
                    Path draft = folder.resolve("draft");
                    try (Writer out = Files.newBufferedWriter(draft)) {
                        for (TpchEntity row : table.createGenerator(Double.parseDouble(scale), part + 1, parts)) {
                            out.append(row.toLine()).append('\n');
                        }
                    }
                    Files.move(draft, file);
                }
            }
        }
        return folder;
    }
}
