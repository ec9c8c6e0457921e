/** Keys as bytes that compare and hash without their types. */
@NullMarked
package headwater.dml.keybytes;

import org.jspecify.annotations.NullMarked;
