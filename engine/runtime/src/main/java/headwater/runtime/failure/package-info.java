/** Why a record was rejected or a job failed. */
@NullMarked
package headwater.runtime.failure;

import org.jspecify.annotations.NullMarked;
