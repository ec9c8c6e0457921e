/** The work of Assign Keys. */
@NullMarked
package headwater.components.surrogates;

import org.jspecify.annotations.NullMarked;
