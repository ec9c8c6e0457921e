package headwater.graph.check;

import headwater.graph.component.Catalog;
import headwater.graph.component.Category;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Component;
import headwater.graph.component.Declaration;
import headwater.graph.component.Parameter;
import headwater.graph.component.Port;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A few small kinds of component, which note each time that they are checked. */
final class Kinds {
    private static final Parameter URLS = Parameter.paths("url", "").required();
    private static final Parameter URL = Parameter.path("url", "").required();
    private static final Parameter KEY = Parameter.key("key", "in", "").required();
    private static final Parameter MODE =
            Parameter.choice("mode", "", Parameter.option("quick", ""), Parameter.option("careful", ""));
    private static final Parameter PASSES =
            Parameter.integer("passes", 1, 1, 9, "").when(MODE, "careful");
    private static final Parameter SELECT =
            Parameter.expression("select", "in", "").numbered();

    final List<String> checked = new ArrayList<>();

    Catalog catalog() {
        Port in = Port.input("in", "").several();
        Port out = Port.output("out", "").formatOf("in");
        return new Catalog(List.of(
                kind(
                        Declaration.dataset("read", "Read")
                                .ports(Port.output("read", ""))
                                .parameters(URLS),
                        context -> context.get(URLS).inputFiles()),
                kind(
                        Declaration.dataset("write", "Write")
                                .ports(Port.input("write", "").several())
                                .parameters(URL),
                        context -> context.get(URL).outputFile()),
                kind(
                        Declaration.program("sort", "Sort", Category.SORT)
                                .ports(
                                        in,
                                        Port.output("out", "").formatOf("in"),
                                        Port.output("error", "").optional().format(Port.LINE_FORMAT))
                                .parameters(KEY, MODE, PASSES),
                        context -> context.get(KEY).key() + " x"
                                + context.get(PASSES).integer()),
                kind(
                        Declaration.program("split", "Split", Category.TRANSFORM)
                                .ports(in, Port.output("out", "").numbered().formatOf("in"))
                                .parameters(Parameter.integer(Declaration.COUNT, 1, 1, 9, ""), SELECT),
                        CheckContext::count),
                kind(
                        Declaration.dataset("read-parts", "Read Parts")
                                .ports(Port.output("read", ""))
                                .parameters(URLS),
                        context -> context.get(URLS).inputPartitions()),
                kind(
                        Declaration.dataset("write-parts", "Write Parts")
                                .ports(Port.input("write", "").several())
                                .parameters(URL),
                        context -> context.get(URL).outputPartitions()),
                kind(
                        Declaration.program("deal", "Deal", Category.PARTITION)
                                .ports(
                                        in,
                                        out.ordered(),
                                        Port.output("reject", "").optional().formatOf("in")),
                        context -> context.outputs("out")),
                kind(
                        Declaration.program("gather", "Gather", Category.DEPARTITION)
                                .ports(in, out),
                        CheckContext::partitions),
                kind(
                        Declaration.program("copy", "Copy", Category.MISCELLANEOUS)
                                .ports(in, out.several()),
                        CheckContext::partitions),
                kind(
                        Declaration.program("single", "Single", Category.TRANSFORM)
                                .ports(Port.input("in", ""), out),
                        CheckContext::partitions),
                kind(
                        Declaration.program("weave", "Weave", Category.DEPARTITION)
                                .ports(in.ordered(), out),
                        CheckContext::partitions),
                kind(
                        Declaration.program("pair", "Pair", Category.TRANSFORM)
                                .ports(in, Port.input("other", ""), Port.output("out", ""), Port.output("rest", "")),
                        context -> context.format("rest")),
                kind(
                        Declaration.program("keep", "Keep", Category.SORT)
                                .checkpointsOutput()
                                .ports(in, out),
                        CheckContext::partitions),
                kind(
                        Declaration.program("shape", "Shape", Category.TRANSFORM)
                                .ports(in, out)
                                .parameters(
                                        Parameter.transform("transform", count -> "", ""),
                                        Parameter.command("command", "")),
                        CheckContext::partitions),
                kind(
                        Declaration.program("total", "Total", Category.TRANSFORM)
                                .serial()
                                .ports(in, out),
                        CheckContext::partitions),
                kind(
                        Declaration.program("trash", "Trash", Category.MISCELLANEOUS)
                                .ports(in),
                        CheckContext::partitions)));
    }

    private Component<Object> kind(Declaration.Builder builder, Function<CheckContext, Object> check) {
        Declaration declaration = builder.build();
        return new Component<>() {
            @Override
            public Declaration declaration() {
                return declaration;
            }

            @Override
            public Object check(CheckContext context) {
                checked.add(declaration.type());
                return check.apply(context);
            }
        };
    }
}
