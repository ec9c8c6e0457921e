/** Looking parameters up, and replacing them in values and DML. */
@NullMarked
package headwater.graph.parameters;

import org.jspecify.annotations.NullMarked;
