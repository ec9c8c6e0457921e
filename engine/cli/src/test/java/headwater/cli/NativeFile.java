package headwater.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Builds the text of a made-up native graph. */
final class NativeFile {

    static final int LITERAL = 1;
    static final int SUBSTITUTED = 2;

    private final List<Thing> entities = new ArrayList<>();
    private final List<String> relations = new ArrayList<>();
    private final Thing root = new Thing("XXGdirectory", "");
    final Thing top = new Thing("XXGgraph", "@0|@0|0|0|0|0|0|0|made_up|me|");

    NativeFile() {
        relate("directory_object_object", "XXGgraph|", root, top);
    }

    static String escaped(String text) {
        return text.replaceAll("[|{}@\\\\]", "\\\\$0");
    }

    String text() {
        return "@\n{8|Type|XXGrepository|schema_version|34|ent_count|%d|rel_count|%d|}\n"
                        .formatted(entities.size(), relations.size())
                + entities.stream().map(Thing::text).collect(Collectors.joining())
                + String.join("", relations);
    }

    /** A template of the library, which belongs to no graph. */
    Thing prototype(String kind) {
        return new Thing(kind, "@0|@0|0|0|0|0|0|0|Template|library|");
    }

    void relate(String relation, String payload, Thing from, Thing to) {
        relations.add("{2|XXG%s|%d|0|0|0|{%s}%d|%d|}\n".formatted(relation, relations.size(), payload, from.id, to.id));
    }

    final class Thing {

        private final int id = entities.size();
        private final String kind;
        private final String rest;
        private final StringBuilder parameters = new StringBuilder();
        private final Map<String, Thing> ports = new HashMap<>();
        private int flows;
        private Thing home;

        Thing(String kind, String rest) {
            this.kind = kind;
            this.rest = rest;
            entities.add(this);
        }

        /** With no path, it is the repeated child of a linked subgraph, or an embedded subgraph. */
        Thing add(String label, String path, int phase, int x, int y) {
            String vertex = path.endsWith("File.mdc")
                    ? "XXGfvertex"
                    : path.endsWith(".mdc") ? "XXGtvertex" : path.endsWith(".mp") ? "XXGgraph" : "XXGpvertex";
            Thing child = child(vertex, label, phase, x, y);
            return path.startsWith(".")
                    ? child
                    : child.set("!prototype_path", "$AB_COMPONENTS/Some/" + path, 3, SUBSTITUTED, "Pf$");
        }

        Thing child(String vertex, String label, int phase, int x, int y) {
            Thing child = new Thing(
                    vertex,
                    "@%d|@%d|%d|0|0|0|0|1|%s|me|{1|extra|}@7|".formatted(phase, x * 1000, y * 1000, escaped(label)));
            child.home = this;
            relate("graph_vertex_vertex", label.replaceAll("\\W", "_") + "|", this, child);
            return child;
        }

        Thing set(String name, String value) {
            return set(name, value, 3, SUBSTITUTED, "$");
        }

        Thing set(String name, String value, int type, int interpretation, String flags) {
            parameters.append("{1|XXparameter|%s|%s|%d|%d|%s|@{0|}}\n"
                    .formatted(name, escaped(value), type, interpretation, flags));
            return this;
        }

        Thing sameAs(String name, Thing other, String otherName) {
            relate(
                    "object_psameas_object",
                    name + "|" + otherName + "|" + (other.equals(home) ? 1 : 0) + "|0|",
                    this,
                    other);
            return set(name, "", 3, 8, "s=");
        }

        Thing from(Thing prototype) {
            relate("object_proto_object", "", this, prototype);
            return this;
        }

        Thing port(String name, boolean isInput) {
            String side = isInput ? "iport" : "oport";
            return ports.computeIfAbsent(name, unused -> {
                Thing port = new Thing("XXG" + side, "@0|0|0|0|" + name + "|0.0|@@@0|0|");
                relate("vertex_" + side + "_" + side, ports.size() + "|" + name + "|", this, port);
                return port;
            });
        }

        Thing to(String port, Thing target, String targetPort) {
            return to(port, target, targetPort, target.port(targetPort, true).flows++);
        }

        Thing to(String port, Thing target, String targetPort, int rank) {
            Thing flow = new Thing("XXGflow", "@0|.5|.5|{0|}3|17|");
            relate("graph_flow_flow", "Flow_" + flow.id + "|", home, flow);
            relate("oport_dst_flow", port(port, false).flows++ + "|", port(port, false), flow);
            relate("iport_src_flow", rank + "|", target.port(targetPort, true), flow);
            return target;
        }

        void bind(String port, boolean isInput, Thing inner, String innerPort) {
            String side = isInput ? "iport" : "oport";
            relate(side + "_binding_" + side, "0|", port(port, isInput), inner.port(innerPort, isInput));
        }

        private String text() {
            String set = parameters.isEmpty() ? "{}" : "{1|XXparameter_set|@@@@{" + parameters + "}}";
            return "{1|%s|%d|0|0|0|{|%s%s}}\n".formatted(kind, id, set, rest);
        }
    }
}
