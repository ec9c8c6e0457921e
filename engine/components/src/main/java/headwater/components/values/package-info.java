/** Field values and names as CSV and JSON spell them. */
@NullMarked
package headwater.components.values;

import org.jspecify.annotations.NullMarked;
