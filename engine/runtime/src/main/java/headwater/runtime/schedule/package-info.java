/** Runs operators on every core, restores order and keeps flows bounded. */
@NullMarked
package headwater.runtime.schedule;

import org.jspecify.annotations.NullMarked;
