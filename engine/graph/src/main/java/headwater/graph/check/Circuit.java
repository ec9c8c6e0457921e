package headwater.graph.check;

import static java.util.Objects.requireNonNull;

import headwater.dml.host.LookupDeclaration;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.graph.component.Declaration;
import headwater.graph.component.Derivation;
import headwater.graph.component.FilePattern;
import headwater.graph.component.Shape;
import headwater.graph.database.Database;
import headwater.graph.model.Endpoint;
import headwater.graph.model.Flow;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The boxes that would run, with subgraphs opened, and the flows between them. Unlike a resolved graph, there is one
 * for a graph that has errors too.
 *
 * @param innerPorts for each subgraph's box, the port inside that each of its own stands for
 */
public record Circuit(Map<String, Part> parts, List<Link> links, Map<String, Map<String, Endpoint>> innerPorts) {
    static final Circuit EMPTY = new Circuit(Map.of(), List.of(), Map.of());
    private static final String TABLE = "table";

    /**
     * One box.
     *
     * @param formats of the ports that have one, by canonical name
     * @param looseEnds the ports whose flows are missing or wrong, or lead out of the graph
     * @param files those that a dataset's URL names, if that is known
     * @param table its database and table, if it names both; otherwise empty
     */
    public record Part(
            String label,
            Shape shape,
            Map<String, Type> formats,
            Set<String> looseEnds,
            boolean isChecked,
            Derivation derivation,
            @Nullable LookupDeclaration lookup,
            List<FilePattern> files,
            String table) {}

    /** One way that records take, with the flows that were drawn for it. */
    public record Link(Endpoint from, Endpoint to, List<Flow> written) {}

    static Circuit of(Upstream checked) {
        Map<String, Part> parts = new LinkedHashMap<>();
        for (BoxCheck check : checked.checks()) {
            parts.put(
                    check.box.label,
                    part(check, checked.wiring().plugs(check.box.label).values()));
        }
        Map<String, Map<String, Endpoint>> innerPorts = new HashMap<>();
        for (Outline.Part holder : checked.outline().holders) {
            Map<String, Endpoint> ports = new LinkedHashMap<>();
            requireNonNull(holder.sockets())
                    .forEach((name, socket) -> ports.put(name, checked.wiring().plug(socket).endpoint));
            innerPorts.put(holder.box().label, ports);
        }
        List<Link> links = checked.wiring().wires().stream()
                .map(wire -> new Link(
                        wire.from().endpoint,
                        wire.to().endpoint,
                        wire.links().stream().map(Outline.Link::name).toList()))
                .toList();
        return new Circuit(parts, links, innerPorts);
    }

    private static Part part(BoxCheck check, Collection<Plug> plugs) {
        Box box = check.box;
        Set<String> looseEnds = plugs.stream()
                .filter(plug -> plug.facesFault || plug.isOpen || plug.lacksFlow())
                .map(plug -> plug.endpoint.port())
                .collect(Collectors.toSet());
        Source url = box.values.get(Declaration.URL);
        List<FilePattern> files =
                url == null || !box.shape.declaration().hasUrl() || box.unusable.contains(Declaration.URL)
                        ? List.of()
                        : box.locate(Declaration.URL, url.text()).partitions().stream()
                                .flatMap(List::stream)
                                .toList();
        Source table = box.values.get(TABLE);
        return new Part(
                box.label,
                box.shape,
                check.formats,
                looseEnds,
                check.resolved() != null,
                check.derivation,
                check.lookup,
                files,
                table == null || box.database == null
                        ? ""
                        : placeOf(box.database) + " " + table.text().strip().toLowerCase(Locale.ROOT));
    }

    /** A table is the same one whoever connects. */
    private static String placeOf(Database database) {
        String identity = database.identity();
        return identity.substring(0, identity.length() - database.user().length());
    }
}
