/** Threads outside the scheduler. */
@NullMarked
package headwater.runtime.thread;

import org.jspecify.annotations.NullMarked;
