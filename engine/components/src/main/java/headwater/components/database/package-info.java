/** The components that unload, load, update and query databases. */
@NullMarked
package headwater.components.database;

import org.jspecify.annotations.NullMarked;
