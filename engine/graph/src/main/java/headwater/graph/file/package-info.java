/** Graph files: reading with exact error places, and canonical, atomic saving. */
@NullMarked
package headwater.graph.file;

import org.jspecify.annotations.NullMarked;
