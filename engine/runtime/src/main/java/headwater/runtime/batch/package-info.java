/** Batches of records, and the pool that their buffers come from. */
@NullMarked
package headwater.runtime.batch;

import org.jspecify.annotations.NullMarked;
