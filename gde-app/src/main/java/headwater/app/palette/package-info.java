/** The command palette: any action, component or file, found by typing. */
@NullMarked
package headwater.app.palette;

import org.jspecify.annotations.NullMarked;
