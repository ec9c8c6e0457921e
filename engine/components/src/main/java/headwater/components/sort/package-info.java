/** Components that put records in order. */
@NullMarked
package headwater.components.sort;

import org.jspecify.annotations.NullMarked;
