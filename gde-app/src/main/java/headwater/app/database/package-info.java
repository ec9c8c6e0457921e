/** Connections, their tables, and SQL. */
@NullMarked
package headwater.app.database;

import org.jspecify.annotations.NullMarked;
