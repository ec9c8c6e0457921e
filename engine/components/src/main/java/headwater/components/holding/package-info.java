/** Records kept for later, in memory as far as a budget goes and past it on disk. */
@NullMarked
package headwater.components.holding;

import org.jspecify.annotations.NullMarked;
