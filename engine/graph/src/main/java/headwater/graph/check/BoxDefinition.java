package headwater.graph.check;

import headwater.dml.text.Source;
import headwater.graph.check.Plug.Wire;
import headwater.graph.component.Kind;
import headwater.graph.component.Parameter;
import headwater.graph.component.Shape.Slot;
import headwater.graph.layout.Layout;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Writes out all that decides what a component does, so that a resumed job can tell what has changed. */
final class BoxDefinition implements Supplier<Map<String, String>> {
    private final BoxCheck check;
    private final Collection<Plug> plugs;

    BoxDefinition(BoxCheck check, Collection<Plug> plugs) {
        this.check = check;
        this.plugs = plugs;
    }

    @Override
    public Map<String, String> get() {
        Box box = check.box;
        Layout layout = Objects.requireNonNull(check.resolved()).layout();
        Map<String, String> parts = new TreeMap<>();
        parts.put("its type", box.written.type());
        parts.put("its layout", layout + (layout.folders().isEmpty() ? "" : " in " + layout.folders()));
        for (Slot<Parameter> slot : box.shape.parameters().values()) {
            Source value = box.values.get(slot.name());
            if (value != null) {
                String file = value.file();
                parts.put(
                        file == null ? "the parameter " + slot.name() : fileNamed(file) + " in " + slot.name(),
                        value.text());
                if (slot.declared().kind() instanceof Kind.Command) {
                    check.scope
                            .valuesNamedIn(value.text())
                            .forEach((name, text) -> parts.put("the value of " + name, text));
                }
            }
        }
        if (box.database != null) {
            parts.put("its database", box.database.identity());
        }
        check.included.forEach((file, text) -> parts.put(fileNamed(file), text));
        for (Plug plug : plugs) {
            if (plug.format != null) {
                parts.put("the format of " + plug.endpoint.port(), plug.format.toString());
            }
            StringJoiner ends = new StringJoiner("\n");
            for (Wire wire : plug.wires) {
                ends.add((plug.declared.isInput() ? wire.from() : wire.to()).endpoint.toString());
            }
            if (!plug.wires.isEmpty()) {
                parts.put("the flows of " + plug.endpoint.port(), ends.toString());
            }
        }
        parts.replaceAll((name, text) ->
                check.scope.sandbox().withoutOwnPath(check.scope.masker().mask(text)));
        return Collections.unmodifiableMap(parts);
    }

    private String fileNamed(String path) {
        Path root = check.scope.sandbox().root();
        Path file = Path.of(path);
        return "the file " + (file.startsWith(root) ? root.relativize(file) : file);
    }
}
