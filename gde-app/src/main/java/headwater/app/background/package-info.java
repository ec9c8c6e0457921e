/** Keeps slow work off the JavaFX thread. */
@NullMarked
package headwater.app.background;

import org.jspecify.annotations.NullMarked;
