/** Grids that show a format or a transform as rows, and edit its text in place. */
@NullMarked
package headwater.editor.grid;

import org.jspecify.annotations.NullMarked;
