/** Reading and writing files whose names come from records. */
@NullMarked
package headwater.components.manyfiles;

import org.jspecify.annotations.NullMarked;
