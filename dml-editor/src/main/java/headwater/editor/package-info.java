/** JavaFX controls for editing DML. */
@NullMarked
package headwater.editor;

import org.jspecify.annotations.NullMarked;
