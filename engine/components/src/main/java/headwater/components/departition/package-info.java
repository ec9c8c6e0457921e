/** Components that make one flow of several. */
@NullMarked
package headwater.components.departition;

import org.jspecify.annotations.NullMarked;
