package headwater.project.importing.foreign;

import headwater.graph.component.Catalog;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds our type for a foreign kind of component. */
public final class Kinds {

    /** What a component of that name may be in another tool is anyone's guess. */
    private static final Set<String> ONLY_OURS =
            Set.of("read-csv", "write-csv", "read-json", "write-json", "transformer");

    private static final Map<String, String> OTHER_TITLES = Map.of(
            "deflate", "compress",
            "inflate", "uncompress",
            "gzip", "compress",
            "gunzip", "uncompress",
            "lookup", "lookup-file",
            "partition-by-roundrobin", "partition-by-round-robin",
            "partition-by-load-balance", "partition-with-load-balance");

    /** An {@code mp} command, our type, and the parameters that follow the component's name. */
    private static final String COMMANDS = """
            ifile input-file
            ofile output-file
            iofile intermediate-file
            itable input-table config-file
            otable output-table config-file
            reformat-transform reformat transform0
            select-transform filter-by-expression select-expr
            local-sort sort key
            sort-groups sort-within-groups
            merge-join join key transform
            hash-join join key transform
            rollup rollup key transform
            hash-rollup rollup key transform
            scan scan key transform
            hash-scan scan key transform
            aggregate-transform aggregate key transform
            hash-aggregate aggregate key transform
            denormalize denormalize-sorted key transform
            normalize normalize transform
            fuse-transform fuse transform
            dedup dedup-sorted key
            hash-partition partition-by-key key
            range-partition partition-by-range key
            roundrobin-partition partition-by-round-robin blocksize
            function-partition partition-by-expression function
            percentage-partition partition-by-percentage percentages
            load-level-partition partition-with-load-balance
            gather gather
            concat concatenate
            interleave interleave blocksize
            local-merge merge key
            broadcast broadcast
            copy redefine-format
            filter run-program commandline
            readfiles read-multiple-files transform
            writefiles write-multiple-files transform
            generate generate-records num-records
            create-data create-data num-records transform
            leading-records leading-records num-records
            check-order check-order key limit
            validate validate-records
            find-splitters find-splitters key num-partitions
            meta-pivot meta-pivot name-field value-field
            assign-new-keys assign-keys natural-key surrogate-key
            db-lookup join-with-db config-file select-sql transform
            db-update update-table config-file update-sql insert-sql
            db-runsql run-sql config-file sql
            db-truncate truncate-table config-file table
            """;

    private static final Map<String, Command> BY_COMMAND = COMMANDS.lines()
            .map(line -> List.of(line.split(" ")))
            .collect(Collectors.toMap(
                    words -> words.get(0), words -> new Command(words.get(1), words.subList(2, words.size()))));

    /** What an {@code mp} command makes, with the names of its positional arguments. */
    public record Command(String type, List<String> positional) {}

    private Kinds() {}

    /** For a name such as {@code Filter_by_Expression}. */
    public static @Nullable String ofTitle(String title, Catalog catalog) {
        String name = Wording.hyphenated(title);
        String type = OTHER_TITLES.getOrDefault(name, name);
        return !ONLY_OURS.contains(type) && catalog.find(type).isPresent() ? type : null;
    }

    public static @Nullable Command ofCommand(String command) {
        return BY_COMMAND.get(Wording.hyphenated(command));
    }

    /** Gives a part the type of a command, and what the command's name says of its input. */
    public static void apply(String command, Part part) {
        Command known = ofCommand(command);
        part.type = known == null ? null : known.type();
        if (command.startsWith("hash-") && !command.equals("hash-partition") && known != null) {
            part.parameters.putIfAbsent("sorted-input", Given.own("false"));
        }
    }
}
