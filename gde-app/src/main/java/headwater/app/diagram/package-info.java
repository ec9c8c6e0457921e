/** What the canvas shows of a graph, as immutable values with their geometry. */
@NullMarked
package headwater.app.diagram;

import org.jspecify.annotations.NullMarked;
