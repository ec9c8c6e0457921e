/** Loads records in chunks, and finds the rows that a database refuses. */
@NullMarked
package headwater.components.loading;

import org.jspecify.annotations.NullMarked;
