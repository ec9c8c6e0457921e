/** Records held with their normalised keys: what sorting and hashing both work on. */
@NullMarked
package headwater.runtime.entry;

import org.jspecify.annotations.NullMarked;
