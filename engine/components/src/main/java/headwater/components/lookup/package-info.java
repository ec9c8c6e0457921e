/** Lookup files in memory, and searching them. */
@NullMarked
package headwater.components.lookup;

import org.jspecify.annotations.NullMarked;
