package headwater.graph.check;

import headwater.dml.text.Source;
import headwater.graph.component.Kind;
import headwater.graph.component.Shape;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file that a box names, or that its DML includes.
 *
 * @param setting the parameter or port, by canonical name
 * @param file normalised and absolute
 */
public record FileUse(String component, String setting, boolean isFormat, Path file) {
    static List<FileUse> in(Outline outline) {
        List<Box> boxes = new ArrayList<>(outline.boxes);
        outline.holders.forEach(holder -> boxes.add(holder.box()));
        boxes.sort(Comparator.comparing(box -> box.label));
        Finder finder = new Finder();
        boxes.forEach(finder::search);
        return List.copyOf(finder.uses);
    }

    private static final class Finder {
        private final Set<FileUse> uses = new LinkedHashSet<>();

        /** By the scope, file and text of some DML. */
        private final Map<List<?>, Set<String>> includes = new HashMap<>();

        void search(Box box) {
            for (CheckedParameter parameter : box.parameters) {
                Source source = box.values.get(parameter.name());
                Kind kind = parameter.declared().kind();
                if (source != null && kind instanceof Kind.Connection) {
                    add(box, parameter.name(), false, source.text().strip());
                } else if (source != null && kind.isDml()) {
                    addDml(box, parameter.name(), false, source);
                } else if (source != null && source.file() != null) {
                    add(box, parameter.name(), false, source.file());
                } else if (parameter.written() instanceof Value.File file) {
                    addNamed(box, parameter.name(), file.path());
                }
            }
            box.written.formats().forEach((port, value) -> {
                Source source = quietly(box, () -> box.scope.source(Formats.asFileIfNamed(value)));
                if (source != null) {
                    addDml(box, box.shape.port(port).map(Shape.Slot::name).orElse(port), true, source);
                }
            });
            if (box.written.graph() instanceof Subgraph.Linked linked) {
                addNamed(box, Problem.GRAPH, linked.path());
            }
        }

        private void addNamed(Box box, String setting, String path) {
            add(box, setting, false, quietly(box, () -> box.scope.read(path).file()));
        }

        private void addDml(Box box, String setting, boolean isFormat, Source source) {
            add(box, setting, isFormat, source.file());
            if (source.text().contains("include")) {
                includes.computeIfAbsent(Arrays.asList(box.scope, source.file(), source.text()), same -> {
                            box.scope.takeIncluded();
                            var unused = quietly(box, () -> box.scope.dml().parsePackage(source));
                            return box.scope.takeIncluded().keySet();
                        })
                        .forEach(file -> add(box, setting, isFormat, file));
            }
        }

        private void add(Box box, String setting, boolean isFormat, @Nullable String file) {
            if (file != null) {
                uses.add(new FileUse(
                        box.label,
                        setting,
                        isFormat,
                        box.scope.sandbox().resolve(file).normalize()));
            }
        }

        /** The check has reported whatever is wrong. */
        private static <T> @Nullable T quietly(Box box, Supplier<T> work) {
            return box.subject.attempt(box.scope, new ArrayList<>(), work);
        }
    }
}
