/** Runs a resolved graph from start to finish. */
@NullMarked
package headwater.runtime.job;

import org.jspecify.annotations.NullMarked;
