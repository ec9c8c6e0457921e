/** Reads and writes CSV. */
@NullMarked
package headwater.components.csv;

import org.jspecify.annotations.NullMarked;
