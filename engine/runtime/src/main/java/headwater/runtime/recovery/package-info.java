/** What a job keeps between attempts, and whether the next can resume from it. */
@NullMarked
package headwater.runtime.recovery;

import org.jspecify.annotations.NullMarked;
