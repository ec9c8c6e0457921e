package headwater.runtime.job;

import headwater.dml.host.RunHost;
import headwater.dml.type.StringType;
import headwater.dml.type.Type;
import headwater.graph.component.CheckContext;
import headwater.graph.component.Declaration;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.layout.FlowKind;
import headwater.graph.layout.Layout;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedFlow;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.failure.JobFailure;
import headwater.runtime.operator.Plan;
import headwater.runtime.operator.Processor;
import headwater.runtime.operator.RunnableComponent;
import headwater.runtime.tracking.Failure;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads a file as a small graph of its own, for a caller that needs all of it now: a lookup. */
final class SideRead {
    private static final String READER = "reader";
    private static final String KEEPER = "keeper";

    private SideRead() {}

    /** A component that is nothing but its script. */
    private record Scripted(Declaration declaration) implements RunnableComponent<Consumer<Plan>> {
        @Override
        public Consumer<Plan> check(CheckContext context) {
            throw new UnsupportedOperationException("it stands in no graph file");
        }

        @Override
        public void plan(Consumer<Plan> script, Plan plan) {
            script.accept(plan);
        }
    }

    /** @param caller is polled, so that the read ends when its job does */
    static void run(
            ResolvedGraph around,
            Services services,
            Type format,
            Consumer<Plan> reader,
            Processor keeper,
            RunHost caller) {
        Endpoint from = new Endpoint(READER, "read");
        Endpoint to = new Endpoint(KEEPER, "in");
        ResolvedGraph graph = new ResolvedGraph(
                List.of(
                        component(
                                READER,
                                reader,
                                Map.of("read", format, "reject", StringType.ANY, "error", StringType.ANY),
                                Port.output("read", ""),
                                Port.output("reject", ""),
                                Port.output("error", "")),
                        component(
                                KEEPER,
                                plan -> plan.script().inOrder("in", context -> keeper),
                                Map.of("in", format),
                                Port.input("in", ""))),
                List.of(new ResolvedFlow(from, to, new Flow(from, to), List.of(), format, FlowKind.STRAIGHT)),
                around.sandbox(),
                around.workFolder(),
                around.masker());
        PhaseRun run = new PhaseRun(graph, Route.of(graph), WholePhase.first(graph), services);
        boolean succeeded = false;
        try {
            succeeded = run.run(caller::poll);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        caller.poll();
        if (!succeeded) {
            Failure failure = run.execution.failure();
            throw new JobFailure(failure == null ? "the read was interrupted" : failure.message());
        }
    }

    static ResolvedComponent<Consumer<Plan>> component(
            String label, Consumer<Plan> script, Map<String, Type> formats, Port... ports) {
        Declaration declaration = Declaration.dataset(label, label).ports(ports).build();
        return new ResolvedComponent<>(
                label,
                new Scripted(declaration),
                script,
                null,
                new Shape(declaration, 1),
                Layout.SERIAL,
                formats,
                List.of());
    }
}
