package headwater.app.canvas;

import headwater.app.dialog.Dialogs;
import headwater.app.document.GraphDocument;
import headwater.graph.component.Port;
import headwater.graph.component.Shape;
import headwater.graph.model.Endpoint;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lets the user make a component's ports those of the whole graph, which can then be used as a subgraph. */
final class SubgraphPorts {
    private SubgraphPorts() {}

    static void ask(GraphDocument document, String label) {
        Shape shape = document.shape(label);
        Map<String, Endpoint> others = new HashMap<>(document.graph().ports());
        others.values().removeIf(end -> end.component().equals(label));
        Map<String, String> names = new HashMap<>();
        document.graph().ports().forEach((name, end) -> {
            if (!others.containsKey(name)) {
                shape.port(end.port()).ifPresent(slot -> names.put(slot.name(), name));
            }
        });
        List<Dialogs.Question> questions = shape.ports().values().stream()
                .filter(slot -> slot.declared().flows() != Port.Flows.NONE)
                .map(slot -> new Dialogs.Question(slot.name(), "", names.getOrDefault(slot.name(), ""), false))
                .toList();
        document.services()
                .dialogs()
                .ask(
                        "Name the ports of " + label + " that a subgraph's box shows",
                        "Set",
                        questions,
                        answers -> objection(answers, others))
                .ifPresent(answers -> {
                    Map<String, Endpoint> ports = new HashMap<>(others);
                    answers.forEach((port, name) -> ports.put(name.strip(), new Endpoint(label, port)));
                    ports.remove("");
                    document.edit(graph -> graph.withPorts(ports));
                });
    }

    private static Optional<String> objection(Map<String, String> answers, Map<String, Endpoint> others) {
        Set<String> taken = new HashSet<>(others.keySet());
        return answers.values().stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty() && (name.contains(".") || !taken.add(name)))
                .findFirst()
                .map(name -> name.contains(".")
                        ? "A port's name cannot hold a dot."
                        : "Another port is named " + name + ".");
    }
}
