/** Stable sorting of entries, in memory on every core or through runs on disk. */
@NullMarked
package headwater.runtime.sort;

import org.jspecify.annotations.NullMarked;
