/** A graph with nothing left to look up or check, ready to be planned. */
@NullMarked
package headwater.graph.resolved;

import org.jspecify.annotations.NullMarked;
