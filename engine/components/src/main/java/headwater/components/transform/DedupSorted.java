package headwater.components.transform;

import headwater.components.shared.Common;
import headwater.components.shared.Rejects;
import headwater.dml.type.Key;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Threshold;
import org.jspecify.annotations.Nullable;

/** Keeps one record of each group. */
public final class DedupSorted implements Component<DedupSorted.Settings> {
    private static final Parameter KEY =
            Parameter.key("key", "in", "The fields that make records duplicates.").required();
    private static final Parameter KEEP = Parameter.choice(
            "keep",
            "Which record of a group goes to out.",
            Parameter.option("first", "The first"),
            Parameter.option("last", "The last"),
            Parameter.option("unique-only", "Only a record with no duplicate"));
    private static final Parameter SELECT =
            Parameter.expression("select", "in", "Drops the records for which it is false, and rejects on NULL.");
    private static final Declaration DECLARATION = Declaration.program("dedup-sorted", "Dedup Sorted", Category.TRANSFORM)
            .summary("Keeps one record for each key of a sorted flow.")
            .help("The other records of each group go to dup. With the empty key, {}, all records are one group.")
            .ports(
                    Port.input("in", "Records sorted on the key."),
                    Port.output("out", "The records kept.").formatOf("in"),
                    Port.output("dup", "The duplicates.").formatOf("in").optional())
            .parameters(KEY, KEEP, SELECT, Common.CHECK_SORT)
            .with(Rejects.of("in"))
            .showing(KEY)
            .build();

    public enum Keep {
        FIRST,
        LAST,
        UNIQUE_ONLY
    }

    public record Settings(Key key, Keep keep, @Nullable CheckedProgram select, boolean checkSort, Threshold threshold) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        return new Settings(
                context.get(KEY).key(),
                context.get(KEEP).choice(Keep.class),
                context.get(SELECT).condition(),
                context.get(Common.CHECK_SORT).flag(),
                Rejects.threshold(context));
    }
}
