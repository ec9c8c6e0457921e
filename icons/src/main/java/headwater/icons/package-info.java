/** Vector icons for the components and the application. */
@NullMarked
package headwater.icons;

import org.jspecify.annotations.NullMarked;
