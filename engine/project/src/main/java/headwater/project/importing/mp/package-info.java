/** Reads a native .mp file. */
@NullMarked
package headwater.project.importing.mp;

import org.jspecify.annotations.NullMarked;
