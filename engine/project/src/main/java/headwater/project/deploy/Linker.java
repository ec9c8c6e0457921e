package headwater.project.deploy;

import static java.util.Objects.requireNonNull;

import headwater.dml.text.Source;
import headwater.graph.file.GraphFile;
import headwater.graph.json.InvalidFileException;
import headwater.graph.model.Graph;
import headwater.graph.model.GraphComponent;
import headwater.graph.model.Subgraph;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Puts the contents of linked subgraphs in their boxes, and leaves out what only the canvas needs. */
final class Linker {
    private static final int DEEPEST = 100;

    private final Scope scope;

    Linker(Sandbox sandbox, Arguments arguments) {
        scope = new Scope(sandbox, Map.of(), arguments);
    }

    Graph embed(Graph graph) throws NotDeployable {
        return embed(graph, "", Set.of(), 0);
    }

    /** @param outerNames the parameters of the graphs around this one */
    private Graph embed(Graph graph, String prefix, Set<String> outerNames, int depth) throws NotDeployable {
        if (depth > DEEPEST) {
            throw new NotDeployable("subgraphs are nested too deeply: the limit is " + DEEPEST);
        }
        Set<String> names = new HashSet<>(outerNames);
        names.addAll(graph.parameters().keySet());
        Map<String, GraphComponent> components = new TreeMap<>(graph.components());
        for (Map.Entry<String, GraphComponent> box : components.entrySet()) {
            String label = prefix + box.getKey();
            Subgraph held = box.getValue().graph();
            if (held != null) {
                Graph inner = held instanceof Subgraph.Linked linked
                        ? read(linked.path(), label, names)
                        : ((Subgraph.Embedded) held).graph();
                box.setValue(
                        box.getValue().withGraph(new Subgraph.Embedded(embed(inner, label + "/", names, depth + 1))));
            }
        }
        return new Graph(
                graph.parameters(), graph.ports(), components, graph.flows(), Map.of(), List.of(), graph.job());
    }

    private Graph read(String path, String label, Set<String> graphNames) throws NotDeployable {
        for (String name : References.in(path)) {
            if (graphNames.contains(name)) {
                throw new NotDeployable(label + ": a script holds one subgraph for each box, but parameter " + name
                        + " chooses this one; give each choice a box with a condition, or define " + name
                        + " in sandbox.json");
            }
        }
        try {
            Source source = scope.read(path);
            return GraphFile.parse(Path.of(requireNonNull(source.file())), source.text())
                    .graph();
        } catch (ParameterException unknown) {
            throw new NotDeployable(label + ": " + unknown.reason());
        } catch (InvalidFileException invalid) {
            throw new NotDeployable(label + ": " + invalid.getMessage());
        }
    }
}
