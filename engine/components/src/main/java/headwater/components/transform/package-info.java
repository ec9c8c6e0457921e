/** Components that select, change, combine and summarise records. */
@NullMarked
package headwater.components.transform;

import org.jspecify.annotations.NullMarked;
