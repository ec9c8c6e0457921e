/** Colours, fonts, icons and the small widgets that every panel shares. */
@NullMarked
package headwater.app.theme;

import org.jspecify.annotations.NullMarked;
