/** The one service through which the workbench asks and tells. */
@NullMarked
package headwater.app.dialog;

import org.jspecify.annotations.NullMarked;
