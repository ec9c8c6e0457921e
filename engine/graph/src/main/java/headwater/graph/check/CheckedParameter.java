package headwater.graph.check;

import headwater.graph.component.Parameter;
import headwater.graph.model.Value;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of one box.
 *
 * @param name canonical, such as {@code transform0}
 * @param written the value in the graph, under whichever spelling of the name; null if it has none
 * @param resolved its text or default, with parameters replaced and secrets masked; null if it has none or that failed
 * @param isShown whether the inspector should offer it, given the other parameters
 */
public record CheckedParameter(
        String name,
        Parameter declared,
        int number,
        @Nullable Value written,
        @Nullable String resolved,
        boolean isShown) {}
