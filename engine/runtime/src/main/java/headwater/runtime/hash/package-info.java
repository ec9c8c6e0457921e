/** Finding entries by key. */
@NullMarked
package headwater.runtime.hash;

import org.jspecify.annotations.NullMarked;
