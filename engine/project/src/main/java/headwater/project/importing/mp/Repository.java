package headwater.project.importing.mp;

import headwater.project.importing.foreign.Report;
import headwater.project.importing.foreign.Unreadable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Joins the records of a file into entities and their relations. */
final class Repository {

    private static final String KNOWN_VERSION = "34";

    private static final Set<String> KNOWN = Set.of("""
            directory graph pvertex fvertex tvertex iport oport flow legend face graphinfo runsettings constant \
            directory_object_object graph_vertex_vertex graph_flow_flow vertex_oport_oport vertex_iport_iport \
            oport_dst_flow iport_src_flow object_proto_object object_psameas_object iport_binding_iport \
            oport_binding_oport graph_legend_legend graph_graphinfo_graphinfo""".split(" "));

    private Repository() {}

    /** The top graph. */
    static Entity read(String text, Report report) {
        List<Group> records = Group.parseAll(text, 1);
        requireWhole(records, report);
        Map<String, Entity> entities = new LinkedHashMap<>();
        List<Group> relations = new ArrayList<>();
        Set<String> unknown = new TreeSet<>();
        for (Group record : records.subList(1, records.size())) {
            String kind = record.text(1);
            if (kind.contains("_") && !record.text(record.firstGroup() + 2).isEmpty()) {
                relations.add(record);
            } else {
                entities.putIfAbsent(record.text(2), new Entity(kind, record.group(record.firstGroup())));
            }
            if (!KNOWN.contains(kind.replaceFirst("^XXG", ""))
                    && !kind.contains("runsettings")
                    && !kind.contains("face")) {
                unknown.add(Report.brief(kind));
            }
        }
        if (!unknown.isEmpty()) {
            report.dropped("", "records of classes that the importer does not know: " + String.join(", ", unknown));
        }
        for (Group relation : relations) {
            int payload = relation.firstGroup();
            Entity from = entities.get(relation.text(payload + 1));
            Entity to = entities.get(relation.text(payload + 2));
            if (from != null && to != null) {
                from.relate(relation.text(1), relation.group(payload), to);
            } else {
                report.dropped(
                        "", "a relation " + Report.brief(relation.text(1)) + " to an object that the file lacks");
            }
        }
        return entities.values().stream()
                .flatMap(entity -> entity.related("directory_object_object").stream())
                .map(Entity.Relation::to)
                .filter(entity -> entity.kind.equals("XXGgraph"))
                .findFirst()
                .orElseThrow(() -> new Unreadable("the file holds no graph"));
    }

    private static void requireWhole(List<Group> records, Report report) {
        Group pairs = records.isEmpty() ? Group.EMPTY : records.get(0);
        Map<String, Integer> header = new HashMap<>();
        for (int index = 1; index < pairs.items().size(); index += 2) {
            header.put(pairs.text(index), index + 1);
        }
        Function<String, Integer> place =
                key -> header.getOrDefault(key, pairs.items().size());
        if (!pairs.text(place.apply("Type")).equals("XXGrepository")) {
            throw new Unreadable("it has no header of the type XXGrepository, so it is cut short or is no graph");
        }
        long promised = (long) pairs.number(place.apply("ent_count")) + pairs.number(place.apply("rel_count"));
        if (records.size() - 1 < promised) {
            throw new Unreadable("the file is cut short: its header promises " + promised + " records, and it has "
                    + (records.size() - 1));
        }
        String version = pairs.text(place.apply("schema_version"));
        if (!version.equals(KNOWN_VERSION)) {
            report.different(
                    "",
                    "the file has schema version " + Report.brief(version) + ", and was read as version "
                            + KNOWN_VERSION);
        }
    }
}
