/** Components that stand for data at rest. */
@NullMarked
package headwater.components.datasets;

import org.jspecify.annotations.NullMarked;
