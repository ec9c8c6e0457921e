/** Changes to files that can be undone after a failure, a kill or a power cut. */
@NullMarked
package headwater.runtime.journal;

import org.jspecify.annotations.NullMarked;
