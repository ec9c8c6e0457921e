package headwater.app.check;

import headwater.graph.check.CheckResult;
import headwater.graph.check.CheckedComponent;
import headwater.graph.check.CheckedPort;
import headwater.graph.check.Problem;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Narrows the check of a whole graph to one subgraph's box, and words it as the graph inside would. */
record InnerView(CheckResult whole, String box) {
    CheckResult result(Graph inner) {
        CheckedComponent holder = whole.components().get(box);
        int firstPhase = holder == null ? 0 : holder.phase();
        Map<String, CheckedComponent> components = new HashMap<>();
        Map<String, String> owners = new HashMap<>();
        whole.components().forEach((label, checked) -> {
            if (isInside(label)) {
                String own = local(label);
                components.put(
                        own,
                        new CheckedComponent(
                                own,
                                checked.shape(),
                                checked.ports().stream().map(this::local).toList(),
                                checked.parameters(),
                                checked.isLeftOut(),
                                checked.phase() - firstPhase,
                                checked.layout(),
                                checked.settings()));
                owners.put(own, ownerOf(own, inner));
            }
        });
        List<Problem> problems = whole.problems().stream()
                .filter(problem -> problem.component() != null && isInside(problem.component()))
                .map(problem -> new Problem(
                        problem.severity(),
                        problem.message(),
                        local(Objects.requireNonNull(problem.component())),
                        problem.port(),
                        problem.parameter(),
                        Problem.NO_FLOW,
                        problem.place(),
                        problem.concernsMissingValue()))
                .toList();
        return new CheckResult(
                inner, components, owners, Map.of(), problems, Map.of(), List.of(), Set.of(), Optional.empty());
    }

    /** A label may itself hold a slash. */
    private static String ownerOf(String label, Graph inner) {
        for (int end = label.length(); end > 0; end = label.lastIndexOf('/', end - 1)) {
            if (inner.components().containsKey(label.substring(0, end))) {
                return label.substring(0, end);
            }
        }
        return label;
    }

    private CheckedPort local(CheckedPort port) {
        Endpoint origin = port.formatOrigin();
        return new CheckedPort(
                port.name(),
                port.declared(),
                port.format(),
                origin != null && isInside(origin.component())
                        ? new Endpoint(local(origin.component()), origin.port())
                        : origin,
                port.flows());
    }

    private boolean isInside(String label) {
        return label.startsWith(box + "/") && box.equals(whole.owners().get(label));
    }

    private String local(String label) {
        return label.substring(box.length() + 1);
    }
}
