/** Ports, parameters and machinery that several components share. */
@NullMarked
package headwater.components.shared;

import org.jspecify.annotations.NullMarked;
