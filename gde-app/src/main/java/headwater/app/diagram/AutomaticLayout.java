package headwater.app.diagram;

import headwater.app.check.Findings;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Graph;
import headwater.graph.model.Position;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Arranges boxes in columns, from sources to targets, with ELK's layered algorithm. It is too slow for the window's thread. */
public final class AutomaticLayout {
    private static final double BETWEEN_COLUMNS = 80;
    private static final double BETWEEN_ROWS = 56;

    static {
        // Registers the types of the layout options.
        LayoutMetaDataService.getInstance();
    }

    private AutomaticLayout() {}

    /** Places for some of a graph's boxes, right of and below a corner. */
    public static Map<String, Position> arrange(Graph graph, Findings findings, Set<String> labels, Position corner) {
        Diagram diagram = DiagramBuilder.build(
                graph.move(labels.stream().collect(Collectors.toMap(label -> label, label -> corner))), findings);
        ElkNode root = ElkGraphUtil.createGraph();
        root.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        root.setProperty(LayeredOptions.PADDING, new ElkPadding(0));
        root.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE, BETWEEN_ROWS);
        root.setProperty(LayeredOptions.SPACING_EDGE_NODE, BETWEEN_ROWS / 2);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, BETWEEN_COLUMNS);
        root.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 0.0);
        root.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
        Map<String, ElkNode> nodes = new LinkedHashMap<>();
        Map<Endpoint, ElkPort> ports = new HashMap<>();
        for (Box box : diagram.boxes().values()) {
            if (labels.contains(box.label())) {
                nodes.put(box.label(), node(root, box, ports));
            }
        }
        for (Wire wire : diagram.wires().values()) {
            ElkPort from = ports.get(wire.from().endpoint());
            ElkPort to = ports.get(wire.to().endpoint());
            if (from != null && to != null) {
                ElkGraphUtil.createSimpleEdge(from, to);
            }
        }
        new LayeredLayoutProvider().layout(root, new BasicProgressMonitor());
        Map<String, Position> places = new LinkedHashMap<>();
        nodes.forEach((label, node) ->
                places.put(label, Areas.shifted(corner, Areas.snapped(node.getX()), Areas.snapped(node.getY()))));
        return places;
    }

    private static ElkNode node(ElkNode root, Box box, Map<Endpoint, ElkPort> ports) {
        ElkNode node = ElkGraphUtil.createNode(root);
        node.setDimensions(box.face().width(), box.face().height());
        node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
        for (Pin pin : box.face().pins()) {
            if (pin.isConnected()) {
                ElkPort port = ElkGraphUtil.createPort(node);
                port.setLocation(pin.offset().getX(), pin.offset().getY());
                port.setProperty(
                        LayeredOptions.PORT_SIDE,
                        switch (pin.port().side()) {
                            case LEFT -> PortSide.WEST;
                            case RIGHT -> PortSide.EAST;
                            case BOTTOM -> PortSide.SOUTH;
                        });
                ports.put(pin.endpoint(), port);
            }
        }
        return node;
    }
}
