/** Components that fit no other category. */
@NullMarked
package headwater.components.miscellaneous;

import org.jspecify.annotations.NullMarked;
