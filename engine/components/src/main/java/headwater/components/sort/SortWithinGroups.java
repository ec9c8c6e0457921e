package headwater.components.sort;

import com.google.auto.service.AutoService;
import headwater.components.shared.Common;
import headwater.dml.type.Key;
import headwater.dml.type.KeyField;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import headwater.runtime.operator.Input;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.RunnableComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Sorts each group of a sorted flow. */
@AutoService(Component.class)
public final class SortWithinGroups implements RunnableComponent<SortWithinGroups.Settings> {
    private static final Parameter MAJOR_KEY = Parameter.key(
                    "major-key", "in", "The fields that the input is already sorted on, which make the groups.")
            .required();
    private static final Parameter MINOR_KEY = Parameter.key("minor-key", "in", "The fields to order each group by.")
            .required();
    private static final Parameter ALLOW_UNSORTED = Parameter.flag(
            "allow-unsorted",
            false,
            "Whether the groups may come in any order. If not, one out of order fails the job.");
    private static final Declaration DECLARATION = Declaration.program(
                    "sort-within-groups", "Sort within Groups", Category.SORT)
            .summary("Sorts each group of a sorted flow on a further key.")
            .help("""
                    It needs far less memory than sorting everything again. Records with equal keys keep their order, \
                    and a group that does not fit in max-core is sorted on disk.""")
            .ports(
                    Common.IN,
                    Port.output("out", "The records, in the order of both keys.")
                            .formatOf("in"))
            .parameters(MAJOR_KEY, MINOR_KEY, Common.MAX_CORE, ALLOW_UNSORTED)
            .showing(MINOR_KEY)
            .build();

    public record Settings(Key major, Key minor, OptionalLong maxCore, boolean allowsUnsorted) {}

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public Settings check(CheckContext context) {
        Key major = context.get(MAJOR_KEY).key();
        Key minor = context.get(MINOR_KEY).key();
        boolean allowsUnsorted = context.get(ALLOW_UNSORTED).flag();
        if (!allowsUnsorted) {
            context.arrangement().needsSorted("in", major, true);
        }
        List<KeyField> both = new ArrayList<>(major.fields());
        both.addAll(minor.fields());
        context.arrangement().sorts(new Key(both));
        return new Settings(major, minor, context.get(Common.MAX_CORE).size(), allowsUnsorted);
    }

    @Override
    public long memoryWanted(Settings settings) {
        return settings.maxCore().orElse(ANY_MEMORY);
    }

    @Override
    public void plan(Settings settings, Plan plan) {
        plan.script().merge(List.of(Input.of("in")), context -> new GroupSorter(settings, plan, context));
    }
}
