/** A graph as another tool drew it, whichever file it came from, and the report on its import. */
@NullMarked
package headwater.project.importing.foreign;

import org.jspecify.annotations.NullMarked;
