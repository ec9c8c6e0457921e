/** The running state of aggregate functions, as plain bytes for each group. */
@NullMarked
package headwater.runtime.aggregate;

import org.jspecify.annotations.NullMarked;
