package headwater.project.importing.ksh;

import static java.util.Objects.requireNonNull;

import headwater.project.importing.foreign.Drawing;
import headwater.project.importing.foreign.Drawing.End;
import headwater.project.importing.foreign.Part;
import headwater.project.importing.foreign.Wording;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts components into the subgraphs that the dots in their names imply, and leads flows through those. */
final class Assembly {

    private final Drawing top;
    private final Map<String, Part> components = new LinkedHashMap<>();
    private final Map<String, Drawing> subgraphs = new HashMap<>();
    private final Map<End, End> outerPorts = new HashMap<>();

    Assembly(Drawing top) {
        this.top = top;
    }

    Collection<Part> components() {
        return components.values();
    }

    @Nullable
    Part named(String name) {
        return components.get(name);
    }

    Part add(String name, String kind) {
        Drawing home = top;
        int start = 0;
        for (int dot = name.indexOf('.'); dot > start && dot < name.length() - 1; dot = name.indexOf('.', start)) {
            Drawing outer = home;
            String label = name.substring(start, dot);
            home = subgraphs.computeIfAbsent(
                    name.substring(0, dot), unused -> Drawing.inside(outer.add(label, "subgraph")));
            start = dot + 1;
        }
        return addTo(home, name, name.substring(start), kind);
    }

    /** A lookup is known to the whole job by its name, dots and all. */
    Part addAtTop(String name, String kind) {
        return addTo(top, name, name, kind);
    }

    private Part addTo(Drawing home, String name, String label, String kind) {
        Part part = home.add(label, kind);
        components.putIfAbsent(name, part);
        return part;
    }

    /** Reads {@code Name.port}, or {@code Name.reject.out1}, which is our {@code reject1}. Null if there is no such component. */
    @Nullable
    End end(String text) {
        int last = text.lastIndexOf('.');
        for (int dot = last, tries = 0; dot > 0 && tries < 2; dot = text.lastIndexOf('.', dot - 1), tries++) {
            Part part = components.get(text.substring(0, dot));
            if (part != null) {
                return new End(
                        part,
                        dot == last
                                ? text.substring(dot + 1)
                                : text.substring(dot + 1, last) + text.substring(Wording.numberStart(text)));
            }
        }
        return null;
    }

    void connect(End from, End to) {
        from.part().outputs.add(from.port());
        to.part().inputs.add(to.port());
        End source = from;
        End target = to;
        while (!source.part().home.equals(target.part().home)) {
            if (depthOf(source) >= depthOf(target)) {
                source = outside(source, false);
            } else {
                target = outside(target, true);
            }
        }
        source.part().home.connect(source, target);
    }

    /** The port of the subgraph around it that stands for a port. */
    private End outside(End inner, boolean isInput) {
        return outerPorts.computeIfAbsent(inner, unused -> {
            Part holder = requireNonNull(inner.part().home.holder);
            Set<String> side = isInput ? holder.inputs : holder.outputs;
            String name = (isInput ? "in" : "out") + side.size();
            side.add(name);
            inner.part().home.ports.put(name, inner);
            return new End(holder, name);
        });
    }

    private static int depthOf(End end) {
        int depth = 0;
        for (Part holder = end.part().home.holder; holder != null; holder = holder.home.holder) {
            depth++;
        }
        return depth;
    }
}
