/** Turns a foreign graph into one of ours. */
@NullMarked
package headwater.project.importing.translation;

import org.jspecify.annotations.NullMarked;
