package headwater.project.testing;

import headwater.components.Library;
import headwater.components.datasets.Dataset;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import headwater.graph.resolved.ResolvedComponent;
import headwater.graph.resolved.ResolvedGraph;
import headwater.runtime.operator.RunnableComponent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** How a component gets at what lies outside the graph, which decides what a test must do about it. */
enum Reach {
    /** It has only its flows, and files, which a test moves to its scratch folder. */
    INSIDE(""),
    DATABASE("uses a database"),
    PROGRAM("runs a program"),
    CUSTOM("is a custom component, whose code could reach anything");

    private final String deed;

    Reach(String deed) {
        this.deed = deed;
    }

    static <S> Reach of(ResolvedComponent<S> resolved) {
        boolean isOurs =
                Objects.equals(resolved.component().getClass().getClassLoader(), Library.class.getClassLoader());
        if (!isOurs || !(resolved.component() instanceof RunnableComponent<S> runnable)) {
            return CUSTOM;
        }
        if (runnable.participant() != null) {
            return DATABASE;
        }
        return runnable.reachesOutside(resolved.settings()) == null ? INSIDE : PROGRAM;
    }

    String deed() {
        return deed;
    }

    /** The output ports whose records the rest of the graph depends on. Rejects, errors and logs may stay empty. */
    static List<String> mainOutputs(ResolvedComponent<?> component, ResolvedGraph graph) {
        return component.shape().ports().values().stream()
                .filter(slot -> slot.declared().side() == Port.Side.RIGHT)
                .map(Shape.Slot::name)
                .filter(port -> graph.flows().stream()
                        .anyMatch(flow -> flow.from().equals(new Endpoint(component.label(), port))))
                .toList();
    }

    /** The files of a component that starts a flow or is only a lookup. */
    static Optional<Dataset> filesReadBy(ResolvedComponent<?> component) {
        return component.outputFiles().isEmpty() ? Dataset.of(component.settings()) : Optional.empty();
    }
}
