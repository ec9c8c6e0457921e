/** The checker: from a graph to its problems and, if none blocks it, a resolved graph. */
@NullMarked
package headwater.graph.check;

import org.jspecify.annotations.NullMarked;
