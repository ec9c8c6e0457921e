/** The files that carry flows from one phase to a later one. */
@NullMarked
package headwater.runtime.phase;

import org.jspecify.annotations.NullMarked;
