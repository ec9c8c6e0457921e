/** JSON values, read with their places and written back with the least change. */
@NullMarked
package headwater.graph.json;

import org.jspecify.annotations.NullMarked;
