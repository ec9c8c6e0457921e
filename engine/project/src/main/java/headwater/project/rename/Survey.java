package headwater.project.rename;

import static java.util.Objects.requireNonNull;

import headwater.dml.host.Observer;
import headwater.dml.text.Diagnostic;
import headwater.dml.text.Place;
import headwater.dml.text.Source;
import headwater.dml.text.Span;
import headwater.dml.type.Field;
import headwater.dml.type.RecordType;
import headwater.dml.type.Type;
import headwater.dml.type.VectorType;
import headwater.graph.check.CheckResult;
import headwater.graph.check.Checker;
import headwater.graph.component.Catalog;
import headwater.graph.file.TextFiles;
import headwater.graph.model.Graph;
import headwater.graph.model.Value;
import headwater.graph.parameters.Arguments;
import headwater.graph.parameters.Overlay;
import headwater.graph.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Checks graphs to find which mentions of one name must change together: a field's uses with its declaration, and
 * fields with the namesakes that take their values.
 */
final class Survey implements Overlay, Observer {
    /** Stands for a declaration that no one can edit, such as a format that a component fixes. */
    static final Mention FIXED = new Mention(DmlText.ofFile(Path.of("")), 0);

    final Map<Path, Graph> graphs = new TreeMap<>();
    final Map<Path, CheckResult> results = new TreeMap<>();

    /** As they are written. */
    final Map<DmlText, String> texts = new LinkedHashMap<>();

    /** Those that the checker understood, whatever they stand for. */
    final Set<Mention> understood = new HashSet<>();

    /** Whether some record declares the name twice. */
    boolean hasClash;

    private final String name;
    private final Contents drafts;
    private final Map<Mention, Set<Mention>> links = new HashMap<>();
    private final IdentityHashMap<Value, DmlText> embedded = new IdentityHashMap<>();
    private final IdentityHashMap<Source, DmlText> sources = new IdentityHashMap<>();
    private final IdentityHashMap<Type, Set<Type>> paired = new IdentityHashMap<>();

    /** The last text is checked even if no graph uses it. */
    Survey(Catalog catalog, Sandbox sandbox, Contents drafts, String name, DmlText alone) throws IOException {
        this.name = name;
        this.drafts = drafts;
        // A value's identity tells where it is, so boxes that were copied must not share one.
        drafts.graphs()
                .forEach((path, graph) -> graphs.put(path, DmlText.mapAll(path, graph, (text, value) -> {
                    Value own = DmlText.withText(value, value.text());
                    embedded.put(own, text);
                    texts.put(text, own.text());
                    return own;
                })));
        graphs.forEach((path, graph) ->
                results.put(path, new Checker(catalog, sandbox, this).check(graph, drafts.argumentsOf(path))));
        if (alone.isFile()) {
            var unused = new Checker(catalog, sandbox, this)
                    .checkDml(alone.file(), written(alone), Graph.EMPTY, Arguments.NONE);
        }
    }

    /** All that must change with one mention, itself included; nothing if that is no field's name. */
    Set<Mention> group(Mention start) {
        Set<Mention> group = new LinkedHashSet<>();
        Deque<Mention> waiting = new ArrayDeque<>(links.containsKey(start) ? List.of(start) : List.of());
        while (!waiting.isEmpty()) {
            Mention next = waiting.remove();
            if (group.add(next) && !next.equals(FIXED)) {
                waiting.addAll(links.getOrDefault(next, Set.of()));
            }
        }
        return group;
    }

    String written(DmlText text) throws IOException {
        String known = text.isFile() ? drafts.texts().get(text.file()) : null;
        if (known == null && !texts.containsKey(text)) {
            texts.put(text, TextFiles.read(text.file()));
        }
        return known != null ? known : requireNonNull(texts.get(text));
    }

    /** Whether a type has a field, at any depth, that one of some mentions declares. */
    boolean declares(Type type, Set<Mention> mentions) {
        if (type instanceof VectorType vector) {
            return declares(vector.element(), mentions);
        }
        return type instanceof RecordType record
                && record.fields().stream()
                        .anyMatch(
                                field -> (field.name().equals(name) && mentions.contains(mention(field.declaration())))
                                        || declares(field.type(), mentions));
    }

    @Override
    public @Nullable String textOf(Path file) {
        return drafts.textOf(file);
    }

    @Override
    public @Nullable Graph graphOf(Path file) {
        return graphs.get(file.normalize());
    }

    @Override
    public Observer observer() {
        return this;
    }

    @Override
    public void read(Value value, Source source) {
        DmlText text = embedded.get(value);
        if (text != null) {
            sources.put(source, text);
        }
    }

    @Override
    public void mistake(Diagnostic mistake) {
        hasClash |= mistake.message().equals("there is already a field named '" + name + "'");
    }

    @Override
    public void field(Span word, Field field) {
        if (field.name().equals(name)) {
            understood.add(mention(word));
            link(word, field.declaration());
        }
    }

    @Override
    public void name(Span word, Role role, Type type, Span declaration) {
        if (word.text().equals(name)) {
            understood.add(mention(word));
        }
    }

    @Override
    public void namesakes(Field source, Field target) {
        if (source.name().equals(name)) {
            link(source.declaration(), target.declaration());
        }
        converted(source.type(), target.type());
    }

    @Override
    public void converted(Type source, Type target) {
        if (source instanceof VectorType from && target instanceof VectorType to) {
            converted(from.element(), to.element());
        } else if (source instanceof RecordType from
                && target instanceof RecordType to
                && paired.computeIfAbsent(from, same -> new HashSet<>()).add(to)) {
            for (Field field : from.fields()) {
                if (to.indexOf(field.name()) >= 0) {
                    namesakes(field, to.field(to.indexOf(field.name())));
                }
            }
        }
    }

    private void link(@Nullable Span one, @Nullable Span other) {
        links.computeIfAbsent(mention(one), same -> new HashSet<>()).add(mention(other));
        links.computeIfAbsent(mention(other), same -> new HashSet<>()).add(mention(one));
    }

    private Mention mention(@Nullable Span word) {
        Place place = word == null ? null : word.place();
        if (word == null || place == null) {
            return FIXED;
        }
        DmlText text = place.file() != null ? DmlText.ofFile(Path.of(place.file())) : sources.get(word.source());
        return text == null ? FIXED : new Mention(text, place.offset());
    }
}
