/** Connection files, and as much of SQL as can be known without a connection. */
@NullMarked
package headwater.graph.database;

import org.jspecify.annotations.NullMarked;
