package headwater.graph.check;

import headwater.dml.text.Source;
import headwater.graph.component.Kind;
import headwater.graph.component.Shape;
import headwater.graph.model.Subgraph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Scope;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file that a graph names, or that its DML includes.
 *
 * @param component empty if no box names it, as where a parameter of the graph or a script is kept in it
 * @param setting the parameter or port, by canonical name
 * @param file normalised and absolute
 */
public record FileUse(String component, String setting, boolean isFormat, Path file) {
    static List<FileUse> in(Outline outline, Scope scope, Runnable ifUncertain) {
        List<Box> boxes = new ArrayList<>(outline.boxes);
        outline.holders.forEach(holder -> boxes.add(holder.box()));
        boxes.sort((one, other) -> one.label.compareTo(other.label));
        Finder finder = new Finder(ifUncertain);
        boxes.forEach(finder::search);
        if (!outline.strangers.isEmpty()) {
            ifUncertain.run();
        }
        Set<Path> others = scope.files().stream()
                .map(Path::normalize)
                .filter(Files::exists)
                .collect(Collectors.toCollection(TreeSet::new));
        finder.uses.forEach(use -> others.remove(use.file()));
        return Stream.concat(finder.uses.stream(), others.stream().map(file -> new FileUse("", "", false, file)))
                .toList();
    }

    private static final class Finder {
        private final Runnable ifUncertain;
        private final Set<FileUse> uses = new LinkedHashSet<>();

        /** By the scope, file and text of some DML. */
        private final Map<List<?>, Set<String>> includes = new HashMap<>();

        /** By the scope and the value, which many ports may share. */
        private final Map<List<?>, Source> formats = new HashMap<>();

        Finder(Runnable ifUncertain) {
            this.ifUncertain = ifUncertain;
        }

        void search(Box box) {
            for (CheckedParameter parameter : box.parameters) {
                Source source = box.values.get(parameter.name());
                Kind kind = parameter.declared().kind();
                Value written = parameter.written();
                if (source != null && kind instanceof Kind.Connection) {
                    add(box, parameter.name(), false, source.text().strip());
                } else if (source != null && kind.isDml()) {
                    addDml(box, parameter.name(), false, source);
                } else if (source != null && source.file() != null) {
                    add(box, parameter.name(), false, source.file());
                } else if (written != null && (kind instanceof Kind.Transform || written instanceof Value.File)) {
                    addNamed(box, parameter.name(), false, written);
                }
            }
            box.written.formats().forEach((spelling, value) -> {
                String port = box.shape.port(spelling).map(Shape.Slot::name).orElse(spelling);
                Source source = formats.computeIfAbsent(
                        List.of(box.scope, value),
                        same -> quietly(box, () -> box.scope.source(Formats.asFileIfNamed(value))));
                if (source != null) {
                    addDml(box, port, true, source);
                } else {
                    addNamed(box, port, true, value);
                }
            });
            if (box.written.graph() instanceof Subgraph.Linked linked) {
                addNamed(box, Problem.GRAPH, false, Value.file(linked.path()));
            }
        }

        /** The file need not exist, or be fit to use. */
        private void addNamed(Box box, String setting, boolean isFormat, Value value) {
            if (Formats.asFileIfNamed(value) instanceof Value.File file) {
                String path = quietly(box, () -> box.scope.text(Value.of(file.path())));
                add(box, setting, isFormat, path);
                if (path == null) {
                    ifUncertain.run();
                }
            } else if (value.text().contains("include")) {
                ifUncertain.run();
            }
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
