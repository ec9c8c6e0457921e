/** What Rollup and Scan share: folding the records of each group, sorted or not. */
@NullMarked
package headwater.components.summary;

import org.jspecify.annotations.NullMarked;
