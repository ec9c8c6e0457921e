/** Open files: their contents, undo history, checks and saving. */
@NullMarked
package headwater.app.document;

import org.jspecify.annotations.NullMarked;
