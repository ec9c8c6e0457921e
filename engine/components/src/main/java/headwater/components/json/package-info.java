/** Reads and writes JSON. */
@NullMarked
package headwater.components.json;

import org.jspecify.annotations.NullMarked;
