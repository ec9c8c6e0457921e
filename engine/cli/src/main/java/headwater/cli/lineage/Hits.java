package headwater.cli.lineage;

import headwater.cli.command.Console;
import headwater.project.search.Hit;
import headwater.project.search.Inventory;
import java.util.List;

/** Prints what a search of a sandbox has found. */
final class Hits {
    private Hits() {}

    static void print(List<Hit> hits, String whenNone, Inventory inventory, Console console) {
        for (Hit hit : hits) {
            console.out()
                    .println(console.show(hit.file())
                            + (hit.line() == 0 ? "" : ":" + hit.line())
                            + (hit.subject().isEmpty() ? "" : ": " + hit.subject())
                            + (hit.remark().isEmpty() ? "" : "\t" + hit.remark()));
        }
        inventory.cautions().forEach(console.err()::println);
        if (hits.isEmpty()) {
            console.err().println(whenNone);
        }
    }
}
