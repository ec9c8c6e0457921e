/** Connections to databases, and the ways in which their kinds differ. A driver loads with its first connection. */
@NullMarked
package headwater.components.jdbc;

import org.jspecify.annotations.NullMarked;
