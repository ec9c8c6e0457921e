package headwater.graph.resolved;

import headwater.dml.type.Type;
import headwater.graph.component.Component;
import headwater.graph.component.Reporting;
import headwater.graph.component.Shape;
import headwater.graph.layout.Layout;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One box, with the settings that its kind made of it.
 *
 * @param shape its ports, in declared order
 * @param formats the record format of every port, connected or not, by canonical name
 * @param outputFiles the files that it writes, in all partitions
 * @param phase its place in {@link ResolvedGraph#phases}
 */
public record ResolvedComponent<S>(
        String label,
        Component<S> component,
        S settings,
        Reporting.@Nullable Checked reporting,
        Shape shape,
        Layout layout,
        Map<String, Type> formats,
        List<Path> outputFiles,
        int phase,
        Supplier<Map<String, String>> definer) {

    /** In the first phase, with no definition. */
    public ResolvedComponent(
            String label,
            Component<S> component,
            S settings,
            Reporting.@Nullable Checked reporting,
            Shape shape,
            Layout layout,
            Map<String, Type> formats,
            List<Path> outputFiles) {
        this(label, component, settings, reporting, shape, layout, formats, outputFiles, 0, Map::of);
    }

    public ResolvedComponent<S> placed(int newPhase, Supplier<Map<String, String>> newDefiner) {
        return new ResolvedComponent<>(
                label, component, settings, reporting, shape, layout, formats, outputFiles, newPhase, newDefiner);
    }

    /**
     * All that decides what it does, as final text by the name of each part, such as {@code the parameter key}. Secrets
     * are masked, and the sandbox's own path is left out. It is worked out at each call.
     */
    public Map<String, String> definition() {
        return definer.get();
    }
}
