/** The Tests panel. */
@NullMarked
package headwater.app.testing;

import org.jspecify.annotations.NullMarked;
