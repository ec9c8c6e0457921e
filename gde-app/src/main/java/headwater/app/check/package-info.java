/** The checker's result, arranged for the window. */
@NullMarked
package headwater.app.check;

import org.jspecify.annotations.NullMarked;
