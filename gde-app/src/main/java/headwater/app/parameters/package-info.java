/** The grid for a sandbox's parameters or a parameter set, and the choice of set. */
@NullMarked
package headwater.app.parameters;

import org.jspecify.annotations.NullMarked;
