/** Proposes a record format, and the settings of its reader, for a file. */
@NullMarked
package headwater.project.infer;

import org.jspecify.annotations.NullMarked;
