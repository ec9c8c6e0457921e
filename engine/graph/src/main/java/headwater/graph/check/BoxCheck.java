package headwater.graph.check;

import headwater.dml.Dml;
import headwater.dml.host.LookupDeclaration;
import headwater.dml.text.InvalidDmlException;
import headwater.dml.text.Source;
import headwater.dml.type.Type;
import headwater.graph.component.Arrangement;
import headwater.graph.component.CheckContext;
import headwater.graph.component.CheckedProgram;
import headwater.graph.component.Component;
import headwater.graph.component.Derivation;
import headwater.graph.component.Parameter;
import headwater.graph.component.Reporting;
import headwater.graph.component.Setting;
import headwater.graph.component.Shape;
import headwater.graph.component.Shape.Slot;
import headwater.graph.layout.Layout;
import headwater.graph.parameters.ParameterException;
import headwater.graph.parameters.Scope;
import headwater.graph.resolved.ResolvedComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has a box checked by its kind, given its ports' formats. It is kept from check to check while they are unchanged. */
final class BoxCheck implements CheckContext {
    final Box box;
    final Scope scope;
    final BoxArrangement arrangement;
    final Derivation derivation = new Derivation();
    final List<Problem> problems = new ArrayList<>();
    /** By the parameter that names each. */
    final Map<String, List<Path>> outputFiles = new LinkedHashMap<>();

    final List<CheckedProgram> programs = new ArrayList<>();
    /** In a {@link Trial}, what stands in for the values of parameters. */
    final Map<String, Source> tried = new HashMap<>();

    /** The final text of each file that its DML includes, by path. */
    Map<String, String> included = Map.of();

    @Nullable
    LookupDeclaration lookup;

    final Map<String, Type> formats = new LinkedHashMap<>();
    private final Set<String> connected = new HashSet<>();
    private final Map<String, Integer> outputs = new HashMap<>();
    private final @Nullable Layout layout;
    private final Map<String, BoxSetting> settings = new HashMap<>();
    private @Nullable ResolvedComponent<?> resolved;

    BoxCheck(Box box, Map<String, Plug> plugs, @Nullable Layout layout) {
        this.layout = layout;
        this.box = box;
        scope = box.scope;
        arrangement = new BoxArrangement(box);
        for (Plug plug : plugs.values()) {
            outputs.put(plug.endpoint.port(), plug.outputs);
            if (plug.format != null) {
                formats.put(plug.endpoint.port(), plug.format);
            }
            if (!plug.wires.isEmpty()) {
                connected.add(plug.endpoint.port());
            }
        }
    }

    /** For checking the same box again. */
    BoxCheck(BoxCheck earlier) {
        this(earlier.box, Map.of(), earlier.layout);
        formats.putAll(earlier.formats);
        connected.addAll(earlier.connected);
        outputs.putAll(earlier.outputs);
    }

    BoxCheck run() {
        scope.takeIncluded();
        for (Slot<Parameter> slot : box.shape.parameters().values()) {
            BoxSetting setting = new BoxSetting(this, slot);
            settings.put(slot.name(), setting);
            setting.checkAlone();
        }
        resolved = box.subject.attempt(scope, problems, () -> resolve(box.kind));
        included = scope.takeIncluded();
        return this;
    }

    /** Whether checking again would find the same. Types are compared by identity, which {@link Formats} keeps. */
    boolean holdsFor(Box now, Map<String, Plug> plugs, @Nullable Layout nowLayout) {
        if (now != box || !Objects.equals(layout, nowLayout)) {
            return false;
        }
        for (Plug plug : plugs.values()) {
            String port = plug.endpoint.port();
            if (plug.format != formats.get(port)
                    || plug.wires.isEmpty() == connected.contains(port)
                    || plug.outputs != outputs.getOrDefault(port, 0)) {
                return false;
            }
        }
        return true;
    }

    @Nullable
    ResolvedComponent<?> resolved() {
        return resolved;
    }

    /** If there is none yet, the box's own problems say why. */
    LookupDeclaration declaredLookup() {
        if (lookup == null) {
            throw new CheckStopped();
        }
        return lookup;
    }

    boolean knowsFormat(String port) {
        return formats.containsKey(port);
    }

    @Override
    public int count() {
        return box.shape.count();
    }

    @Override
    public Shape shape() {
        return box.shape;
    }

    @Override
    public Type format(String port) {
        Type format = formats.get(canonical(port));
        if (format == null) {
            throw new CheckStopped();
        }
        return format;
    }

    @Override
    public boolean isConnected(String port) {
        return connected.contains(canonical(port));
    }

    @Override
    public Arrangement arrangement() {
        return arrangement;
    }

    @Override
    public Derivation derivation() {
        return derivation;
    }

    @Override
    public Path folder() {
        return scope.sandbox().root();
    }

    @Override
    public Path dataFile(Path named) {
        return scope.overlay().dataFile(named);
    }

    @Override
    public Dml dml() {
        return scope.dml();
    }

    @Override
    public int partitions() {
        return layout().partitions();
    }

    @Override
    public int outputs(String port) {
        int count = outputs.getOrDefault(canonical(port), 0);
        if (count == 0
                && (isConnected(port) || !box.shape.portFor(port, 0).declared().isOptional())) {
            throw new CheckStopped();
        }
        return count;
    }

    @Override
    public Setting get(Parameter parameter) {
        return setting(parameter.name());
    }

    @Override
    public Setting get(Parameter numbered, int number) {
        return setting(numbered.name() + number);
    }

    @Override
    public RuntimeException invalidPort(String port, String message) {
        return new CheckStopped(box.subject.port(canonical(port)).error(message));
    }

    private <S> ResolvedComponent<S> resolve(Component<S> kind) {
        S made = settingsFrom(kind);
        Reporting reporting = kind.declaration().reporting();
        List<Path> files = new ArrayList<>();
        for (List<Path> some : outputFiles.values()) {
            files.addAll(some);
        }
        return new ResolvedComponent<>(
                box.label,
                kind,
                made,
                reporting == null ? null : reporting.check(this, programs),
                box.shape,
                layout == null ? Layout.SERIAL : layout,
                Collections.unmodifiableMap(formats),
                List.copyOf(files));
    }

    /** A fault in a custom component's code is the user's to mend, so it is reported like any other. */
    private <S> S settingsFrom(Component<S> kind) {
        try {
            return kind.check(this);
        } catch (CheckStopped | InvalidDmlException | ParameterException expected) {
            throw expected;
        } catch (RuntimeException | LinkageError fault) {
            if (kind.getClass().getClassLoader() == Component.class.getClassLoader()) {
                throw fault;
            }
            throw new CheckStopped(
                    box.subject.error("the check of " + kind.getClass().getName() + " failed: " + fault));
        }
    }

    private Layout layout() {
        if (layout == null) {
            throw new CheckStopped();
        }
        return layout;
    }

    private String canonical(String port) {
        return box.shape.portFor(port, 0).name();
    }

    private Setting setting(String name) {
        Setting setting = settings.get(name);
        if (setting == null) {
            throw new IllegalArgumentException(box.written.type() + " declares no parameter " + name);
        }
        return setting;
    }
}
