/** Importing from the window. */
@NullMarked
package headwater.app.importing;

import org.jspecify.annotations.NullMarked;
