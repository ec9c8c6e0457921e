package headwater.components.sort;

import headwater.components.shared.Common;
import headwater.dml.type.Key;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import java.util.OptionalLong;

/** Puts records in key order. */
public final class Sort implements Component<Sort.Settings> {
    private static final Parameter KEY = Parameter.key(
                    "key", "in", "The fields to order by, such as {region; amount descending}.")
            .required();
    private static final Declaration DECLARATION = Declaration.program("sort", "Sort", Category.SORT)
            .summary("Puts records in the order of a key.")
            .help("Records with equal keys keep their order, and NULL comes first. Whatever does not fit in max-core is"
                    + " sorted in runs on disk, which are then merged.")
            .ports(Common.IN, Port.output("out", "The records, in order.").formatOf("in"))
            .parameters(KEY, Common.MAX_CORE)
            .showing(KEY)
            .build();

    public record Settings(Key key, OptionalLong maxCore) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(context.get(KEY).key(), context.get(Common.MAX_CORE).size());
    }
}
