package headwater.graph.resolved;

import headwater.dml.type.Type;
import headwater.graph.component.Component;
import headwater.graph.component.Reporting;
import headwater.graph.component.Shape;
import headwater.graph.layout.Layout;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One box, with the settings that its kind made of it.
 *
 * @param shape its ports, in declared order
 * @param formats the record format of every port, connected or not, by canonical name
 * @param outputFiles the files that it writes, in all partitions
 */
public record ResolvedComponent<S>(
        String label,
        Component<S> component,
        S settings,
        Reporting.@Nullable Checked reporting,
        Shape shape,
        Layout layout,
        Map<String, Type> formats,
        List<Path> outputFiles) {}
