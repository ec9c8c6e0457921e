package headwater.project.importing.mp;

import static java.util.Objects.requireNonNull;

import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Unreadable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A component or graph where it is used, with all that it inherits from. Prototypes that nothing uses get none. */
final class Vertex {

    private static final int MOST_PROTOTYPES = 100;

    /** Its own entity, and then those that it inherits from, nearest first. */
    final List<Entity> chain = new ArrayList<>();

    final String identifier;
    final @Nullable Vertex parent;
    final List<Vertex> children = new ArrayList<>();

    /** Each child, by every entity of its chain. */
    private final Map<Entity, Vertex> childrenByEntity = new HashMap<>();

    /** All of the file's, by their own entities. */
    private final Map<Entity, Vertex> everywhere;

    private Vertex(String identifier, List<Entity> namesakes, @Nullable Vertex parent) {
        this.identifier = identifier;
        this.parent = parent;
        everywhere = parent == null ? new HashMap<>() : parent.everywhere;
        everywhere.putIfAbsent(namesakes.get(0), this);
        for (Entity namesake : namesakes) {
            for (Entity next = namesake; next != null && !chain.contains(next); next = prototypeOf(next)) {
                chain.add(next);
                if (chain.size() > MOST_PROTOTYPES) {
                    throw new Unreadable(identifier + " inherits from more than " + MOST_PROTOTYPES + " prototypes");
                }
            }
        }
    }

    static Vertex of(Entity graph) {
        Vertex top = new Vertex("", List.of(graph), null);
        top.addChildren(1, 0);
        return top;
    }

    private static @Nullable Entity prototypeOf(Entity entity) {
        List<Entity.Relation> prototypes = entity.related("object_proto_object");
        return prototypes.isEmpty() ? null : prototypes.get(0).to();
    }

    /** The child of a linked subgraph inherits from its namesake in the prototype. Gives how many vertices there now are. */
    private int addChildren(int depth, int before) {
        Map<String, List<Entity>> namesakes = new LinkedHashMap<>();
        for (Entity graph : chain) {
            Set<String> met = new HashSet<>();
            for (Entity.Relation child : graph.related("graph_vertex_vertex")) {
                String name = child.payload().text(0);
                namesakes
                        .computeIfAbsent(
                                met.add(name) ? name : name + " " + met.size() + " " + namesakes.size(),
                                unused -> new ArrayList<>())
                        .add(child.to());
            }
        }
        int count = before;
        for (Map.Entry<String, List<Entity>> entry : namesakes.entrySet()) {
            Drawing.requireWithinLimits(depth - 1, ++count);
            Vertex child = new Vertex(entry.getKey(), entry.getValue(), this);
            children.add(child);
            entry.getValue().forEach(entity -> childrenByEntity.putIfAbsent(entity, child));
            count = child.addChildren(depth + 1, count);
        }
        return count;
    }

    Entity own() {
        return chain.get(0);
    }

    /** The vertex that an entity stands for, as seen from this one: a prototype's neighbour is the instance's. */
    @Nullable
    Vertex meaning(Entity entity) {
        for (Vertex around = this; around != null; around = around.parent) {
            Vertex found = around.chain.contains(entity) ? around : around.childrenByEntity.get(entity);
            if (found != null) {
                return found;
            }
        }
        return everywhere.get(entity);
    }

    /** The relations of the nearest entity that has any of that class. */
    List<Entity.Relation> related(String relation) {
        return chain.stream()
                .map(entity -> entity.related(relation))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The nearest entity that stores a parameter. */
    @Nullable
    Entity holderOf(String name) {
        for (Entity entity : chain) {
            if (entity.parameters().containsKey(name)) {
                return entity;
            }
        }
        return null;
    }

    /** Its own first. */
    Set<String> parameterNames() {
        Set<String> names = new LinkedHashSet<>();
        chain.forEach(entity -> names.addAll(entity.parameters().keySet()));
        return names;
    }

    /** A parameter as it is stored nearest, whatever its interpretation; empty if it is not. */
    String stored(String name) {
        Entity holder = holderOf(name);
        return holder == null
                ? ""
                : requireNonNull(holder.parameters().get(name)).value();
    }

    /** As it was first declared, which is where its type is. */
    Entity.Stored declaration(String name) {
        Entity.Stored declared = null;
        for (Entity entity : chain) {
            declared = entity.parameters().getOrDefault(name, declared);
        }
        return requireNonNull(declared);
    }

    String label() {
        String shown = own().payload.text(12).strip();
        return shown.isEmpty() ? identifier.isBlank() ? "Component" : identifier : shown;
    }

    String path() {
        return parent == null ? "" : parent.parent == null ? label() : parent.path() + "/" + label();
    }
}
