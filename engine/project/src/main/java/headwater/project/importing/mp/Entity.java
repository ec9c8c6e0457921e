package headwater.project.importing.mp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of the file, with the relations that leave it. */
final class Entity {

    final String kind;
    final Group payload;

    private final Map<String, List<Relation>> relations = new HashMap<>();
    private @Nullable Map<String, Stored> parameters;

    record Relation(Group payload, Entity to) {}

    /** A parameter as it is stored. */
    record Stored(
            String name,
            String value,
            int type,
            int interpretation,
            String flags,
            String description,
            List<String> choices) {}

    Entity(String kind, Group payload) {
        this.kind = kind;
        this.payload = payload;
    }

    void relate(String relation, Group relationPayload, Entity to) {
        relations.computeIfAbsent(relation, unused -> new ArrayList<>()).add(new Relation(relationPayload, to));
    }

    /** For a class of relation without its {@code XXG}. */
    List<Relation> related(String relation) {
        return relations.getOrDefault("XXG" + relation, List.of());
    }

    /** By name, in the file's order. */
    Map<String, Stored> parameters() {
        if (parameters == null) {
            parameters = new LinkedHashMap<>();
            Group set = payload.group(1);
            for (Object item : set.group(set.firstGroup()).items()) {
                if (item instanceof Group one && one.text(1).equals("XXparameter")) {
                    parameters.put(
                            one.text(2),
                            new Stored(
                                    one.text(2),
                                    one.text(3),
                                    one.number(4),
                                    one.number(5),
                                    one.text(6),
                                    one.text(7),
                                    one.group(8).counted()));
                }
            }
        }
        return parameters;
    }
}
