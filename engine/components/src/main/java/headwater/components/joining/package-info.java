/** How Join matches records: by merging sorted inputs, or by hashing. */
@NullMarked
package headwater.components.joining;

import org.jspecify.annotations.NullMarked;
