/** The graph as an immutable value; every edit returns a new graph. */
@NullMarked
package headwater.graph.model;

import org.jspecify.annotations.NullMarked;
